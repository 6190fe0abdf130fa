# Sets root to where install and uninstall work. Zsh and dash leave the tilde in
# PREFIX=~/.local as it is.
case $PREFIX in
\~ | \~/*) PREFIX=$HOME${PREFIX#?} ;;
esac
root=${DESTDIR:-}${PREFIX%/}

# refresh_desktop tells file managers which files Lorraine opens. A staged tree is
# left to its package manager, and a system without these tools has no use for them.
refresh_desktop() {
	[ -z "${DESTDIR:-}" ] || return 0
	if command -v update-mime-database >/dev/null && [ -d "$root/share/mime/packages" ]; then
		update-mime-database "$root/share/mime"
	fi
	if command -v update-desktop-database >/dev/null && [ -d "$root/share/applications" ]; then
		update-desktop-database "$root/share/applications"
	fi
}
