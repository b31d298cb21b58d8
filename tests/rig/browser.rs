//! Headless Chromium, through chromedriver and the WebDriver protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage";
/// The protocol's name for an element's id.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Browser {
    driver: Child,
    port: u16,
    /// The path that every request starts with.
    session: String,
    profile: TempDir,
}

impl Browser {
    pub fn start(with_scripts: bool) -> Self {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let driver = driver.expect("chromedriver is not on PATH: run tests/run");
        let profile = tempfile::tempdir().unwrap();
        let mut browser = Self { driver, port: 0, session: "/session".into(), profile };
        let port = |line: String| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        };
        let lines = BufReader::new(browser.driver.stdout.as_mut().unwrap()).lines();
        browser.port =
            lines.map_while(Result::ok).find_map(port).expect("chromedriver has no port");

        let mut flags: Vec<String> = FLAGS.split(' ').map(Into::into).collect();
        flags.push(format!("--user-data-dir={}", browser.profile.path().display()));
        // Chromium will not start its sandbox as root.
        flags.extend(rustix::process::geteuid().is_root().then(|| "--no-sandbox".into()));
        let scripts = if with_scripts { 1 } else { 2 };
        let settings = json!({ "profile.managed_default_content_settings.javascript": scripts });
        let wanted = json!({"goog:chromeOptions": {"args": flags, "prefs": settings}});
        let begun = browser.post("", json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session = format!("/session/{}", begun["sessionId"].as_str().unwrap());
        browser
    }

    /// With a screen 360 pixels wide.
    pub fn phone() -> Self {
        let browser = Self::start(true);
        browser.resize(360, 640);
        browser
    }

    pub fn resize(&self, width: u32, height: u32) {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        let order = json!({"cmd": "Emulation.setDeviceMetricsOverride", "params": screen});
        self.post("/goog/cdp/execute", order);
    }

    /// The left, top, right and bottom of an element, on the screen.
    pub fn edges(&self, selector: &str) -> [f64; 4] {
        let script = "const it = document.querySelector(arguments[0]).getBoundingClientRect();
            return [it.left, it.top, it.right, it.bottom]";
        serde_json::from_value(self.run(script, json!(selector))).unwrap()
    }

    /// Whether all of an element is on the screen, with nothing over its middle.
    pub fn shows(&self, selector: &str) -> bool {
        let script = "const it = document.querySelector(arguments[0]), box = it.getBoundingClientRect();
            const { clientWidth, clientHeight } = document.documentElement;
            return box.left >= 0 && box.top > -1 && box.right <= clientWidth && box.bottom < clientHeight + 1
                && it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))";
        self.run(script, json!(selector)) == true
    }

    /// Taps one spot of the screen so many times in quick succession, whatever is there.
    pub fn tap_at(&self, x: f64, y: f64, times: usize) {
        let mut actions =
            vec![json!({"type": "pointerMove", "x": x as i64, "y": y as i64, "duration": 0})];
        let strokes = ["pointerDown", "pointerUp"].repeat(times);
        actions.extend(strokes.iter().map(|stroke| json!({"type": stroke, "button": 0})));
        self.post(
            "/actions",
            json!({"actions": [{"type": "pointer", "id": "finger", "actions": actions}]}),
        );
    }

    /// Runs the body of a function in the page, which finds `argument` as `arguments[0]`.
    pub fn run(&self, script: &str, argument: Value) -> Value {
        self.post("/execute/sync", json!({"script": script, "args": [argument]}))
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    pub fn click(&self, selector: &str) {
        let element = self.elements(selector).into_iter().next();
        let element = element.unwrap_or_else(|| panic!("the page has no {selector}"));
        // The driver would leave it under a fixed bar at the screen's edge.
        let scroll = "document.querySelector(arguments[0]).scrollIntoView({block: 'center'})";
        self.run(scroll, json!(selector));
        self.post(&format!("{element}/click"), json!({}));
    }

    pub fn press(&self, key: &str) {
        let strokes = ["keyDown", "keyUp"].map(|stroke| json!({"type": stroke, "value": key}));
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": strokes});
        self.post("/actions", json!({ "actions": [keyboard] }));
    }

    /// As the reader sees them: empty for whatever is hidden.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.of_each(selector, "text")
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.of_each(selector, &format!("attribute/{name}"))
    }

    fn of_each(&self, selector: &str, what: &str) -> Vec<String> {
        let ask = |element| self.request("GET", &format!("{element}/{what}"), "").unwrap();
        self.elements(selector)
            .iter()
            .map(|element| ask(element).as_str().unwrap_or_default().into())
            .collect()
    }

    fn elements(&self, selector: &str) -> Vec<String> {
        let found = self.post("/elements", json!({"using": "css selector", "value": selector}));
        let path = |element: &Value| format!("/element/{}", element[ELEMENT].as_str().unwrap());
        found.as_array().unwrap().iter().map(path).collect()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        self.request("POST", path, &body.to_string()).unwrap()
    }

    fn request(&self, method: &str, path: &str, body: &str) -> anyhow::Result<Value> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        let (session, length) = (&self.session, body.len());
        let head = format!("{method} {session}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n");
        stream.write_all(format!("{head}Content-Length: {length}\r\n\r\n{body}").as_bytes())?;

        let (mut reply, mut length) = (BufReader::new(stream), 0);
        for line in reply.by_ref().lines() {
            let line = line?.to_lowercase();
            match line.strip_prefix("content-length:") {
                Some(value) => length = value.trim().parse()?,
                None if line.is_empty() => break,
                None => {}
            }
        }
        let mut answer: Value = serde_json::from_reader(reply.take(length))?;
        anyhow::ensure!(answer["value"].get("error").is_none(), "{method} {path}: {answer}");
        Ok(answer["value"].take())
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.request("DELETE", "", "");
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
