# The commands of ./throng that take Throng out of the checkout. The launcher sources this file, and lends it root, jdk,
# feature, scratch, say, refuse, choose_jdk, lock, maven and clean_up.
# shellcheck shell=bash disable=SC2154

# Prints the folders of the libraries that the chosen JDK can build, with commas between them.
libraries() (
  cd "$root" || exit
  list=bom
  for descriptor in */src/main/java/module-info.java; do
    module=${descriptor%%/*}
    [ "$module" = simd ] && [ "$feature" -lt "$FIRST_VECTOR_JDK" ] || list=$list,$module
  done
  echo "$list"
)

# Makes a folder, and prints its absolute path.
writable_folder() {
  { mkdir -p -- "$1" 2>/dev/null && [ -w "$1" ]; } || refuse "Cannot write to $1. Name a folder that you can write to."
  (cd -P -- "$1" && pwd)
}

# Takes the lock, and sets scratch to an empty folder that clean_up removes.
begin_build() {
  lock build
  scratch=$(mktemp -d "$root/.build/scratch.XXXXXX")
}

# release MODULES ARGUMENT...  Builds in scratch, from nothing, and shows Maven's output only if it fails.
release() {
  local modules=$1
  shift
  maven "$jdk" --quiet -Prelease --projects "$modules" --also-make -Dmaven.test.skip -Dmdep.skip \
    -Dlauncher.directory="$scratch" "$@" >"$scratch/log" 2>&1 && return
  cat "$scratch/log" >&2
  say "The build failed."
  exit 1
}

# Prints the version of the sources.
version() {
  sed -n 's|^  <version>\(.*\)</version>$|\1|p' "$root/pom.xml"
}

# publish FOLDER ARGUMENT...  Writes the libraries into a Maven repository. Maven's deploy would put the time of day in
# their names, and leave records in the local repository.
publish() {
  local folder=$1 modules module name target file
  shift
  modules=$(libraries)
  release "$modules" "$@" package
  for module in ${modules//,/ }; do
    name=throng-$module-$(version)
    target=$folder/dev/throng/throng-$module/$(version)
    rm -rf "$target"
    mkdir -p "$target"
    cp "$scratch/throng-$module/.flattened-pom.xml" "$target/$name.pom"
    [ "$module" = bom ] || cp "$scratch/throng-$module/$name"*.jar "$target"
    for file in "$target"/*; do
      { sha1sum 2>/dev/null || shasum; } <"$file" | cut -c1-40 >"$file.sha1"
    done
  done
}

install_command() {
  local argument folder='' skip_javadoc=false
  for argument; do
    case $argument in
      --no-javadoc) skip_javadoc=true ;;
      -h | --help)
        cat <<USAGE
Usage: throng install [--no-javadoc] [DIR]
Build the libraries with their sources, their Javadoc and the BOM, and put them
in your local Maven repository.
  DIR            Write a Maven repository in this folder instead.
  --no-javadoc   Leave out the Javadoc, which takes half of the time.
USAGE
        return
        ;;
      -* | '') refuse "Unknown option '$argument'. See 'throng install --help'." ;;
      *)
        [ -z "$folder" ] || refuse "Unknown argument '$argument'. See 'throng install --help'."
        folder=$argument
        ;;
    esac
  done
  choose_jdk
  [ -z "$folder" ] || folder=$(writable_folder "$folder")
  begin_build
  say "Building the libraries with JDK $feature."
  if [ -n "$folder" ]; then
    publish "$folder" -Dmaven.javadoc.skip=$skip_javadoc
  else
    release "$(libraries)" -Dmaven.javadoc.skip=$skip_javadoc install
  fi
  say "Installed in ${folder:-the local Maven repository}."
  [ "$feature" -ge "$FIRST_VECTOR_JDK" ] || say "throng-simd was left out: building it takes JDK $FIRST_VECTOR_JDK or later."
}

# The part of ./throng test that uses the libraries as a user would.
test_outside() {
  local argument build gradle
  for argument; do
    case $argument in -Dtest=* | -Dthrong.skipOutside=true) return ;; esac
  done
  say "Projects that use the published libraries."
  scratch=$(mktemp -d "$root/.build/outside.XXXXXX")
  publish "$scratch/repository" -Dmaven.javadoc.skip
  gradle=$("$root/distribution/find-gradle")
  [ -n "$gradle" ] || say "Gradle is not on the PATH, so the Gradle projects are left out."
  for build in "$root"/examples/*/settings.gradle*; do
    [ -z "$gradle" ] || [ ! -e "$build" ] ||
      JAVA_HOME=$jdk "$gradle" --no-daemon -p "${build%/*}" -PthrongRepository="$scratch/repository" check
  done
}
