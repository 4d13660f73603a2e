#!/bin/sh
# Builds static release archives into dist/, with their checksums.
#
#   scripts/release.sh                              all six targets
#   VERSION=v1.0.0 scripts/release.sh linux/arm64   the targets named
#
# Needs go, tar, shasum or sha256sum, and zip for Windows.
set -eu
cd "$(dirname "$0")/.."

all="linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"
targets=${*:-$all}
for target in $targets; do
	case " $all " in
	*" $target "*) ;;
	*)
		echo "release.sh: unknown target $target: use any of $all" >&2
		exit 1
		;;
	esac
done

version=${VERSION:-$(git describe --tags --always --dirty)}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist
dist=$PWD/dist

for target in $targets; do
	os=${target%/*} arch=${target#*/}
	name=sshindig-$version-$os-$arch
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath \
		-ldflags "-s -w -X sshindig/internal/cli.version=$version" -o "$stage/$name/" .
	cp -R LICENSE README.md docs "$stage/$name/"
	[ "$os" != linux ] || cp -R contrib "$stage/$name/"

	rm -f "$dist/$name".*
	if [ "$os" = windows ]; then
		(cd "$stage" && zip -qr "$dist/$name.zip" "$name")
	else
		tar -C "$stage" -czf "$dist/$name.tar.gz" "$name"
	fi
done

cd "$dist"
if command -v sha256sum >/dev/null; then
	sha256sum "sshindig-$version"-*
else
	shasum -a 256 "sshindig-$version"-*
fi >SHA256SUMS
cat SHA256SUMS
