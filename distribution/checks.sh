# ./throng check-install: uses Throng as a newcomer would, outside the checkout, with a local Maven repository that at
# first holds nothing of Throng's. Each check is a function that runs in an empty folder, and stops at its first failure.
# shellcheck shell=bash disable=SC2154,SC2034

readonly ALL_CHECKS='maven gradle incremental kotlin archive reproducible clone'
readonly FIRST_RUN='Tick 60: 1998 of 10000 sheep are within 50 of the gate.'

# prints TEXT COMMAND...  Holds if the command succeeds and its output has the text.
prints() {
  local text=$1 output status=0
  shift
  echo "+ $* (JAVA_HOME=${JAVA_HOME-})"
  output=$("$@" 2>&1) || status=$?
  echo "$output"
  [[ $status == 0 && $output == *"$text"* ]] || { echo "Expected success and: $text" && return 1; }
}

# The starter gives one answer from nothing, whatever builds and runs it.
starts() {
  rm -rf save
  prints "$FIRST_RUN" "$@"
}

# Only the first project installs the libraries.
new_project() {
  if [ -d "$repository/dev/throng" ]; then set -- --no-install "$@"; fi
  THRONG_JAVA_HOME=$jdk "$root/throng" new "$@" 'my game'
  cd 'my game' || exit
}

make_modular() {
  echo 'module game { requires dev.throng.game; requires dev.throng.store; }' >src/main/java/module-info.java
}

# The compiler's checks start with nothing in the build that names them.
warns() {
  echo 'package game; class Slip { void slip(dev.throng.world.QuerySpec spec) { spec.parentsFirst(); } }' >src/main/java/game/Slip.java
  prints '[throng] The result of parentsFirst is dropped' "$@"
  rm src/main/java/game/Slip.java
}

# Prints a path of libraries, with throng-simd if the newest JDK built it.
library_path() {
  local module
  for module in collections spatial simd world game store; do
    [ "$module" != simd ] || [ "$feature" -ge "$FIRST_VECTOR_JDK" ] || continue
    printf '%s:' "$repository/dev/throng/throng-$module/$(version)/throng-$module-$(version).jar"
  done
}

# Runs the compiled starter with every library, as a JVM of 17 has to bear too.
starts_on_both_paths() {
  local jspecify
  jspecify=$(printf '%s\n' "$repository"/org/jspecify/jspecify/1.*/*.jar | tail -n 1)
  starts "$JAVA_HOME/bin/java" -cp "$(library_path)target/classes" game.Main
  starts "$JAVA_HOME/bin/java" -p "$(library_path)$jspecify:target/classes" -m game/game.Main
}

run_gradle() { "$gradle" --no-daemon -Dmaven.repo.local="$repository" "$@"; }

need_gradle() {
  gradle=$("$root/distribution/find-gradle")
  [ -n "$gradle" ] || { echo "Gradle is not on the PATH." && return 1; }
}

check_quick() {
  new_project
  make_modular
  JAVA_HOME=$jdk starts ./mvnw -q compile exec:java
  for JAVA_HOME in "${homes[@]}"; do starts_on_both_paths; done
}

check_maven() {
  new_project
  for JAVA_HOME in "${homes[@]}"; do
    rm -rf target src/main/java/module-info.java
    starts ./mvnw -q compile exec:java
    prints 'Tick 120: ' ./mvnw -q compile exec:java
    make_modular
    rm -rf target
    warns ./mvnw -B compile
    starts_on_both_paths
  done
}

check_gradle() {
  need_gradle
  new_project --gradle
  for JAVA_HOME in "${homes[@]}"; do
    rm -rf build src/main/java/module-info.java
    starts run_gradle -q run
    warns run_gradle compileJava
  done
  make_modular
  echo "application { mainModule = 'game' }" >>build.gradle
  for JAVA_HOME in "${homes[@]}"; do
    rm -rf build
    starts run_gradle -q run
  done
}

# After an edit to one class of systems, its components come from their class files and their shells stay as they are.
check_incremental() {
  local shells=build/generated/sources/annotationProcessor/java/main/game
  need_gradle
  new_project --gradle
  echo 'package game; import dev.throng.world.*;
    @Component(storage = Storage.SPARSE) record Badge(@Indexed long rank, @Entity long owner) {}' >src/main/java/game/Badge.java
  echo 'package game; import dev.throng.world.*;
    final class Ranks { @Each void rank(Badge_.Ref badge, Badge_.ByRank ranks) {} }' >src/main/java/game/Ranks.java
  run_gradle -q compileJava
  touch built
  sed 's/void rank(/void promote(Position_.View at, /' src/main/java/game/Ranks.java >edited
  mv edited src/main/java/game/Ranks.java
  prints 'Incremental compilation of' run_gradle --info compileJava
  grep promote $shells/Ranks_.java
  [ "$(find $shells -name '*.java' -newer built)" = $shells/Ranks_.java ]
  sed 's/float y/float y, float z/' src/main/java/game/Velocity.java >edited
  mv edited src/main/java/game/Velocity.java
  sed 's/new Velocity(\(.*\)));/new Velocity(\1, 0));/' src/main/java/game/Main.java >edited
  mv edited src/main/java/game/Main.java
  starts run_gradle -q run
  [ -z "$(find $shells/Position_.java -newer built)" ]
}

check_kotlin() {
  new_project
  rm -rf src
  cp -R "$root/examples/kotlin/pom.xml" "$root/examples/kotlin/src" .
  prints '7 embers are within 3 of (50, 10).' ./mvnw -q compile exec:java
}

check_archive() {
  local home tool name hashes=''
  name=throng-$(version)
  THRONG_JAVA_HOME=$jdk "$root/throng" archive
  mkdir 'my tools' 'from zip' elsewhere bare
  tar -xzf "$name.tar.gz" -C 'my tools'
  (cd 'from zip' && "$jdk/bin/jar" xf "../$name.zip")
  diff -r 'my tools' 'from zip'
  for tool in bash cat dirname readlink; do ln -s "$(command -v $tool)" bare; done # No Maven, and no javac.
  ln -s "../my tools/$name/bin/throng" bare
  cd elsewhere || exit
  for home in "${homes[@]}"; do
    prints "throng $(version)" env -i PATH="$PWD/../bare" JAVA_HOME="$home" throng --version
    env -i PATH="$PWD/../bare" JAVA_HOME="$home" "../my tools/$name/bin/throng" demo --ants 2000 --ticks 30 >report
    hashes=$hashes$(grep -i hash report)$'\n'
  done
  [ "$(printf '%s' "$hashes" | sort -u | wc -l)" -eq 1 ]
}

# Two builds differ in their folder, time, time zone, language and file modes, and not by a byte in what they make.
check_reproducible() {
  local copy
  for copy in one 'another one'; do
    mkdir "$copy"
    (cd "$root" && git ls-files -coz --exclude-standard | tar -c --null -T -) | tar -x --no-same-permissions -m -C "$copy"
    THRONG_JAVA_HOME=$jdk "$copy/throng" install "$copy.out"
    THRONG_JAVA_HOME=$jdk "$copy/throng" archive "$copy.out"
    export TZ=Pacific/Auckland MAVEN_OPTS="$MAVEN_OPTS -Duser.language=de -Duser.country=DE"
    umask 002
  done
  diff -r one.out 'another one.out'
  find one.out -name '*-javadoc.jar' | grep .
}

# The README's two commands.
check_clone() {
  git clone -q "file://$root" throng
  cd throng || exit
  prints Hash ./throng demo --ticks 600 --no-browser
  # shellcheck disable=SC2086 # It is a list.
  ./throng test ${THRONG_TEST_ARGUMENTS-}
}

# Makes a local repository that shares all but Throng with the user's, so that nothing is fetched twice.
make_repository() {
  local group shared=${HOME-}/.m2/repository
  mkdir -p "$repository/dev"
  for group in "$shared"/* "$shared"/dev/*; do
    case ${group#"$shared"/} in
      dev | dev/throng | '*' | 'dev/*') ;;
      *) ln -s "$group" "$repository/${group#"$shared"/}" ;;
    esac
  done
  [ -z "${THRONG_REPOSITORY-}" ] || cp -R "$THRONG_REPOSITORY/dev/throng" "$repository/dev"
  export MAVEN_OPTS="${MAVEN_OPTS-} -Dmaven.repo.local=$repository"
}

run_checks() {
  local name other home homes repository failed=''
  for name; do
    case $name in
      -h | --help)
        cat <<HELP
Usage: throng check-install [CHECK...]
Use Throng from outside the checkout, on the newest JDK and on JDK $OLDEST_JDK. Nothing
is installed in your local Maven repository. The default is all but 'quick'.
  maven, gradle  A new project, on the class path and on the module path.
  incremental    Gradle compiles only what an edit affects.
  kotlin         The Kotlin example.
  archive        The unpacked command runs the demo, from a path with spaces.
  reproducible   Two builds give the same bytes.
  clone          'throng demo' and 'throng test' in a clone of the last commit.
                 THRONG_TEST_ARGUMENTS is passed to the second.
  quick          The part that 'throng test' runs.
HELP
        return
        ;;
      *) [[ " quick $ALL_CHECKS " == *" $name "* ]] || refuse "Unknown check '$name'. See 'throng check-install --help'." ;;
    esac
  done
  choose_jdk
  export JAVA_HOME=$jdk
  homes=("$jdk")
  while read -r other _ _ home; do
    [ "$other" != "$OLDEST_JDK" ] || [ "$feature" = "$OLDEST_JDK" ] || homes[1]=$home
  done <<<"$jdks"
  scratch=$(mktemp -d "${TMPDIR:-/tmp}/throng-check.XXXXXX")
  repository=$scratch/repository
  make_repository
  for name in ${*:-$ALL_CHECKS}; do
    mkdir "$scratch/$name"
    SECONDS=0
    # In the background, because 'set -e' has no effect in a command whose status is being tested.
    (cd "$scratch/$name" || exit; "check_$name") >"$scratch/$name.log" 2>&1 &
    awaited_pid=$!
    if wait $awaited_pid; then
      say "$name: passed in $SECONDS s."
    else
      tail -n 40 "$scratch/$name.log" >&2
      say "$name: FAILED."
      failed=yes
    fi
    awaited_pid=''
  done
  [ -z "$failed" ]
}
