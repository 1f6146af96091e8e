package dev.throng.spatial;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the module's packages to their layers. */
class SpatialLayersTest {
    private static final String API = "dev.throng.spatial";

    /** From the top down. Each may use only those after it. */
    private static final List<String> LAYERS = Stream.of(
                    "embed", "engine", "search", "layout", "kernel", "item", "shape", "task")
            .map(name -> API + "." + name)
            .toList();

    private static final String ENGINE = API + ".engine";

    /** The part of the API that the layers below the engine may use: plain values, which hold no index. */
    private static final Class<?>[] VALUES = {
        Angles.class,
        CellVisitor.class,
        Diagnostics.QueryRecord.class,
        IndexSpec.class,
        InvalidItemException.class,
        ItemShape.class,
        Precision.class,
        Structure.class,
        Structure[].class,
        Wrapping.class
    };

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(API);

    @Test
    void everyPackageIsALayerAndDescribesItself() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct().filter(name -> !name.equals(API)))
                .containsExactlyInAnyOrderElementsOf(LAYERS)
                .allSatisfy(name -> assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                        .exists());
    }

    @Test
    void noLayerUsesOneAboveIt() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(0, i).toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void theApiReachesInOnlyThroughTheEngine() {
        String[] others = LAYERS.stream().filter(name -> !name.equals(ENGINE)).toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(API)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(CLASSES);
    }

    @Test
    void belowTheEngineOnlyTheValuesOfTheApiAreUsed() {
        List<String> below = LAYERS.subList(LAYERS.indexOf(ENGINE) + 1, LAYERS.size());
        noClasses()
                .that()
                .resideInAnyPackage(below.toArray(String[]::new))
                .should()
                .dependOnClassesThat(resideInAPackage(API).and(not(belongToAnyOf(VALUES))))
                .check(CLASSES);
    }

    @Test
    void theApiShowsNoInternalType() {
        List<JavaClass> shown = new ArrayList<>();
        for (JavaClass type : CLASSES.that(resideInAPackage(API))) {
            shown.addAll(type.getAllRawInterfaces());
            shown.addAll(type.getAllRawSuperclasses());
            type.getMembers().stream()
                    .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                    .forEach(member -> shown.addAll(member.getAllInvolvedRawTypes()));
        }
        assertThat(shown)
                .isNotEmpty()
                .filteredOn(type -> LAYERS.contains(type.getPackageName()))
                .isEmpty();
    }
}
