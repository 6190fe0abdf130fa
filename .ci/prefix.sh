# Sets root to where install and uninstall work. Zsh and dash leave the tilde in
# PREFIX=~/.local as it is.
case $PREFIX in
\~ | \~/*) PREFIX=$HOME${PREFIX#?} ;;
esac
root=${DESTDIR:-}${PREFIX%/}
