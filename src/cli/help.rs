//! The top of `--help`, which lists the commands by who uses them.

use clap::Command;

const GROUPS: [(&str, &str); 5] = [
    (
        "For the secretary",
        "demo init doctor status player game season announce report ratings publish erase",
    ),
    ("For an arbiter", "arbiter mail read"),
    ("For whoever keeps the machine", "serve remind deliver queue clock check backup restore"),
    ("For players and inventors, with no club", "rules position suggest variant perft"),
    ("For translators and packagers", "samples completions man"),
];

/// clap has headings only for options, so each group is laid out as the commands of a stand-in.
pub fn grouped(program: Command) -> Command {
    let heading = *program.get_styles().get_header();
    let listed = |(title, names): (&str, &'static str)| {
        let commands = names.split(' ').filter_map(|name| {
            let about = program.find_subcommand(name)?.get_about()?;
            Some(Command::new(name).about(about.clone()))
        });
        let mut group = Command::new("group")
            .subcommands(commands)
            .disable_help_subcommand(true)
            .max_term_width(100)
            .help_template("{subcommands}");
        format!("{heading}{title}:{heading:#}\n{}\n", group.render_help().ansi())
    };
    let groups = GROUPS.map(listed).concat();
    program.help_template(format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{groups}\
         {heading}Options:{heading:#}\n{{options}}"
    ))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_is_listed_once() {
        let program = crate::cli::Cli::command();
        let commands = program.get_subcommands().filter(|it| !it.is_hide_set());
        let mut names = Vec::from_iter(commands.map(|it| it.get_name().to_owned()));
        let help = grouped(program).render_help().to_string();
        let lines = help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let mut listed = Vec::from_iter(lines.filter(|it| it.starts_with(char::is_alphabetic)));
        names.sort();
        listed.sort();
        assert_eq!(listed, names);
        assert!(help.contains("\n\nFor the secretary:\n  demo "), "{help}");
    }
}
