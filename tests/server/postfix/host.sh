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
for folder in /run /var/lib /var/log /var/mail /var/spool; do
    mount -t tmpfs -o mode=755 empty "$folder"
done
ip link set lo up

# The users of a new Debian machine, and two players.
cp /usr/share/base-passwd/passwd.master /etc/passwd
cp /usr/share/base-passwd/group.master /etc/group
rm -f /etc/shadow /etc/gshadow
for player in anna ben; do
    useradd --create-home --home-dir "/var/lib/$player" "$player"
    echo "/var/lib/$player/Maildir/" >"/var/lib/$player/.forward"
done

# What the package's own script would do, except that the delimiter is left for the manual to set.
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
