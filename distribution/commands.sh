# The commands of ./throng that take Throng out of the checkout. The launcher sources this file, and lends it root, jdk,
# feature, scratch, say, refuse, choose_jdk, lock, await, maven and clean_up.
# shellcheck shell=bash disable=SC2154,SC2034

# Prints the folders of a checkout's libraries that the chosen JDK can build, with commas between them.
libraries() (
  cd "${1-$root}" || exit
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
  local modules=$1 mask status=0
  shift
  mask=$(umask)
  umask 022 # Jars record the modes of their files.
  maven "$jdk" --quiet -Prelease --projects "$modules" --also-make -Dmaven.test.skip -Dmdep.skip \
    -Dlauncher.directory="$scratch" "$@" >"$scratch/log" 2>&1 || status=$?
  umask "$mask"
  [ $status != 0 ] || return 0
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

# read_arguments COMMAND "FLAG..." ARGUMENT... <<HELP  Sets flags to those that were given, and operand to the only
# other argument, if there is one.
read_arguments() {
  local command=$1 known=" $2 " argument
  shift 2
  flags=' ' operand=''
  for argument; do
    case $argument in
      -h | --help) cat && exit ;;
      -*)
        [[ $known == *" $argument "* ]] || refuse "Unknown option '$argument'. See 'throng $command --help'."
        flags="$flags$argument "
        ;;
      *)
        [[ -z $operand && -n $argument ]] || refuse "Unknown argument '$argument'. See 'throng $command --help'."
        operand=$argument
        ;;
    esac
  done
}

given() { [[ $flags == *" $1 "* ]]; }

install_command() {
  local folder='' skip_javadoc=false
  read_arguments install --no-javadoc "$@" <<HELP
Usage: throng install [--no-javadoc] [DIR]
Build the libraries with their sources, their Javadoc and the BOM, and put them
in your local Maven repository.
  DIR            Write a Maven repository in this folder instead.
  --no-javadoc   Leave out the Javadoc, which is slow to build.
HELP
  if given --no-javadoc; then skip_javadoc=true; fi
  choose_jdk
  [ -z "$operand" ] || folder=$(writable_folder "$operand")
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

new_command() {
  local folder name file files=pom.xml run='./mvnw -q compile exec:java'
  read_arguments new '--gradle --no-install' "$@" <<HELP
Usage: throng new [--gradle] [--no-install] DIR
Write a small working project in a new or empty folder, and put the libraries
that it needs in your local Maven repository.
  --gradle       Build it with Gradle, and not with Maven.
  --no-install   The libraries are there already.
HELP
  [ -n "$operand" ] || refuse "Name the folder of the new project. See 'throng new --help'."
  [ ! -e "$operand" ] || { [ -d "$operand" ] && [ -z "$(ls -A -- "$operand")" ]; } ||
    refuse "$operand is in the way. Name a new or empty folder."
  choose_jdk
  folder=$(writable_folder "$operand")
  if ! given --no-install; then
    begin_build
    say "Installing the libraries in the local Maven repository, with JDK $feature."
    release bom,processor,game,store -Dmaven.javadoc.skip install
  fi

  cp -R "$root/distribution/starter/src" "$folder"
  if given --gradle; then
    files='build.gradle settings.gradle' run='gradle -q run'
    printf '%s\n' /.gradle/ /build/ /save/ >"$folder/.gitignore"
  else
    mkdir "$folder/.mvn"
    cp -R "$root/.mvn/wrapper" "$folder/.mvn"
    cp "$root/mvnw" "$root/mvnw.cmd" "$folder"
    printf '%s\n' /target/ /save/ >"$folder/.gitignore"
  fi
  name=$(printf '%s' "${folder##*/}" | LC_ALL=C tr -cs 'A-Za-z0-9_' - | sed 's/^-//; s/-$//')
  for file in $files; do
    sed "s/@NAME@/${name:-game}/; s/@VERSION@/$(version)/" "$root/distribution/starter/$file" >"$folder/$file"
  done
  printf 'The project is ready. To run it:\n\n  cd %q\n  %s\n' "$operand" "$run"
  ! given --gradle || command -v gradle >/dev/null || say "Gradle is not on the PATH. Install it first."
}

archive_command() {
  local folder format
  read_arguments archive '' "$@" <<HELP
Usage: throng archive [DIR]
Write the throng command as a .tar.gz and a .zip, in DIR or the current folder.
Unpacked, it needs only Java $OLDEST_JDK or later.
HELP
  choose_jdk
  folder=$(writable_folder "${operand:-.}")
  begin_build
  say "Building the archives with JDK $feature."
  release distribution -Dmaven.javadoc.skip -Dmaven.source.skip package
  for format in tar.gz zip; do
    cp "$scratch/throng-distribution/throng-$(version).$format" "$folder"
    echo "$folder/throng-$(version).$format"
  done
}

compare_api_command() {
  local commit old module packages report broken=''
  read_arguments compare-api '' "$@" <<HELP
Usage: throng compare-api COMMIT
Build the libraries as they were at a commit or tag, and as they are now, and
list with japicmp how their exported packages differ. A change that breaks
compiled programs is marked with '!', and makes the exit code 1.
HELP
  [ -n "$operand" ] || refuse "Name the commit or tag to compare with. See 'throng compare-api --help'."
  commit=$(git -C "$root" rev-parse --verify --quiet "$operand^{commit}") ||
    refuse "This checkout has no commit or tag '$operand'."
  choose_jdk
  begin_build
  old=$scratch/old
  mkdir "$old" "$scratch/baseline"
  git -C "$root" archive "$commit" | tar -x -C "$old"
  [ -f "$old/bom/pom.xml" ] || refuse "'$operand' is older than the first release. Name a later commit."
  say "Building the libraries at $operand, and as they are now."
  release "$(libraries "$old")" --file "$old/pom.xml" -Dmaven.javadoc.skip -Dmaven.source.skip package
  for module in $(libraries "$old" | tr , ' '); do
    [ "$module" = bom ] || mv "$scratch/throng-$module"/*.jar "$scratch/baseline/throng-$module.jar"
    [ -d "$root/$module" ] || broken="$broken throng-$module"
  done
  rm -rf "$scratch"/throng-*
  for module in $(libraries | tr , ' '); do # A new library is compared with nothing.
    report=$scratch/baseline/throng-$module.jar
    [ -f "$report" ] || "$jdk/bin/jar" cf "$report" -C "$root" LICENSE
  done
  packages=$(cat {"$old","$root"}/*/src/main/java/module-info.java | sed -n 's/^ *exports \([a-z.]*\);/\1/p' | sort -u)
  release "$(libraries)" -Papi -Dapi.baseline="$scratch/baseline" -Dapi.packages="${packages//$'\n'/,}" \
    -Dmaven.javadoc.skip -Dmaven.source.skip verify
  for report in "$scratch"/throng-*/japicmp/api.diff; do
    module=${report%/japicmp/*}
    printf '%s:\n' "${module##*/}"
    grep -E '^[[:space:]]*([-+*=]{3}|No changes)' "$report"
    if grep -qE '^[[:space:]]*[-+*=]{3}!' "$report"; then broken="$broken ${module##*/}"; fi
  done
  [ -n "$broken" ] || return 0
  say "Programs compiled against $operand would break on:$broken."
  exit 1
}

check_install_command() {
  # shellcheck source=distribution/checks.sh
  . "$root/distribution/checks.sh"
  run_checks "$@"
}

# The part of ./throng test that uses the libraries as a user would.
test_outside() {
  local argument build gradle
  for argument; do
    case $argument in -Dtest=* | -Dthrong.skipOutside=true) return ;; esac
  done
  choose_jdk
  lock outside-test
  say "Projects that use the published libraries."
  scratch=$(mktemp -d "$root/.build/outside.XXXXXX")
  publish "$scratch/repository" -Djavadoc.checks=all,-missing
  await THRONG_REPOSITORY="$scratch/repository" ./throng check-install quick
  gradle=$("$root/distribution/find-gradle")
  [ -n "$gradle" ] || say "Gradle is not on the PATH, so the Gradle projects are left out."
  for build in "$root"/examples/*/settings.gradle*; do
    [ -z "$gradle" ] || [ ! -e "$build" ] ||
      await JAVA_HOME="$jdk" "$gradle" --no-daemon -p "${build%/*}" -PthrongRepository="$scratch/repository" check
  done
}
