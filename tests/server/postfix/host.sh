#!/usr/bin/env bash
# A throwaway Debian mail host for one test, with Postfix running. It lasts until stdin closes.
#
# host.rs starts this in mount, network and process namespaces of its own. What it writes is in memory
# and seen by nobody else, and its only network is its own loopback.
set -euo pipefail
unpacked=$1 scratch=$2
[ $$ = 1 ] || { echo "This must be the first process of new namespaces." >&2; exit 1; }

mount -t tmpfs scratch "$scratch"
for top in etc usr; do
    mkdir "$scratch/$top" "$scratch/$top.work"
    mount -t overlay overlay -o "lowerdir=$unpacked/$top:/$top,upperdir=$scratch/$top,workdir=$scratch/$top.work" "/$top"
done
mkdir "$scratch"/dpkg{,.new,.work}
mount -t overlay overlay -o "lowerdir=/var/lib/dpkg,upperdir=$scratch/dpkg.new,workdir=$scratch/dpkg.work" "$scratch/dpkg"
for folder in /run /var/cache /var/lib /var/log /var/mail /var/spool; do
    mount -t tmpfs -o mode=755 empty "$folder"
done
mkdir -p /var/lib/dpkg /var/lib/apt/lists /var/cache/apt/archives
mount --bind "$scratch/dpkg" /var/lib/dpkg
# It names users whom this host lacks.
: >/var/lib/dpkg/statoverride
ip link set lo up

# The users of a new Debian machine, and the club's people.
cp /usr/share/base-passwd/passwd.master /etc/passwd
cp /usr/share/base-passwd/group.master /etc/group
rm -f /etc/shadow /etc/gshadow
for player in anna ben cleo dev sam; do
    useradd --create-home --home-dir "/var/lib/$player" "$player"
    echo "/var/lib/$player/Maildir/" >"/var/lib/$player/.forward"
done

# Stand-ins. The program is built already, and no systemd runs here.
cat >/usr/local/bin/cargo <<'END'
#!/bin/bash
[ "$1" = build ] || { [ "${*:1:3}" = "run --release --" ] && exec target/release/fourpost "${@:4}"; }
END
cat >/usr/local/bin/systemctl <<'END'
#!/bin/bash
set -e
if [ "$*" = "stop fourpost" ]; then
    kill "$(cat /run/fourpost.pid)"
    while [ -e "/proc/$(cat /run/fourpost.pid)/cwd" ]; do sleep 0.1; done
    rm /var/log/fourpost.log
    exit
fi
[ "$*" = "enable --now fourpost" ]
setting() { sed -n "s/^$1=//p" /lib/systemd/system/fourpost.service; }
cd "$(setting WorkingDirectory)"
setpriv --reuid "$(setting User)" --regid "$(setting Group)" --clear-groups $(setting ExecStart) </dev/null &>/var/log/fourpost.log &
echo $! >/run/fourpost.pid
timeout 60 sh -c 'until grep -qs serving /var/log/fourpost.log; do sleep 0.1; done'
END
chmod +x /usr/local/bin/{cargo,systemctl}

# What Postfix's own package would do, except that the delimiter is left for the manual to set.
useradd --system --home-dir /var/spool/postfix postfix
groupadd --system postdrop
install -d -o postfix -g postfix /var/lib/postfix
mkdir /var/spool/postfix
chgrp postdrop /usr/sbin/post{drop,queue}
chmod g+s /usr/sbin/post{drop,queue}
cp /usr/share/postfix/main.cf.debian /etc/postfix/main.cf
cp /usr/share/postfix/master.cf.dist /etc/postfix/master.cf
: >/etc/postfix/dynamicmaps.cf
echo 'postmaster: root' >/etc/aliases
postconf alias_maps=hash:/etc/aliases myhostname=yourclub.example mydestination=yourclub.example,club.test \
    inet_interfaces=127.0.0.1 inet_protocols=ipv4 smtpd_peername_lookup=no maillog_file=/var/log/mail.log \
    default_transport=error relay_transport=error in_flow_delay=0
# Smaller than a new club's database, so that the manual must lift it.
postconf mailbox_size_limit=100000 message_size_limit=100000
newaliases
postfix start

echo ready
read -r _
