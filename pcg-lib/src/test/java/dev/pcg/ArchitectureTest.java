package dev.pcg;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The rules behind the seed promise, and the direction of dependencies. */
class ArchitectureTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(place -> !place.contains("test-classes"))
            .importPackages("dev.pcg");

    @Test
    void noArithmeticDiffersBetweenProcessors() {
        ban("java.lang.Math", "a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot|random");
    }

    /** The calls that Android or TeaVM lack are found by {@code .ci/portable}. These they have, and answer otherwise. */
    @Test
    void nothingIsUsedThatDiffersBetweenClassLibraries() {
        ban("java.lang.(Strict)?Math", "toRadians|toDegrees");
        ban("java.util.stream.DoubleStream", "sum|average");
        ban("java.util.PriorityQueue", ".*");
        // The plugin for TeaVM has no stand-ins for these.
        ban("java.lang.StrictMath", "asin|acos|cosh|tanh|log10|cbrt|hypot");
    }

    @Test
    void onlyTeaVmLoadsThePluginForIt() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.pcg.teavm..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.teavm..", "dev.pcg.teavm..")
                .check(LIBRARY);
    }

    @Test
    void jomlIsUsedOnlyWhereItsFlagsChangeNothing() {
        ban("org.joml..*", "(?!(x|y|z|get|set|setComponent|add|sub|mul|min|max|negate|equals)$).*");
    }

    @Test
    void noHashCollectionIsIterated() {
        // A call through an interface does not show its receiver, so classes that make such a collection may iterate
        // none.
        Set<String> makers = LIBRARY.stream()
                .filter(
                        type -> type.getCodeUnitCallsFromSelf().stream()
                                .anyMatch(
                                        call -> call.getTarget()
                                                .getFullName()
                                                .matches(
                                                        "java.util.(Hash(Map|Set).<init>|(Set|Map).(of|copyOf)\\([^)]|stream.Collectors.(toSet|toMap|groupingBy)).*")))
                .map(type -> type.getName())
                .collect(Collectors.toSet());
        noClasses()
                .that(DescribedPredicate.describe("make hash collections", type -> makers.contains(type.getName())))
                .should()
                .callMethodWhere(
                        calls("java.util.(Hash)?(Map|Set)", "iterator|forEach|stream|entrySet|keySet|values|toArray"))
                .check(LIBRARY);
    }

    @Test
    void nothingDependsOnTheLocale() {
        noClasses()
                .should()
                .callMethod(String.class, "toLowerCase")
                .orShould()
                .callMethod(String.class, "toUpperCase")
                .check(LIBRARY);
        ban("java.lang.String", "format|formatted");
    }

    @Test
    void generatorsReadNoClockAndNoOtherRandomSource() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.pcg", "dev.pcg.io", "dev.pcg.batch")
                .should()
                .callMethodWhere(calls("java.lang.System|java.util.*Random|java.time..*", "(?!arraycopy).*"))
                .check(LIBRARY);
    }

    @Test
    void filesAndJacksonStayInIo() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.pcg.io..", "dev.pcg.data.json")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml..", "java.nio.file..", "javax.xml..", "de.siegmar..", "dev.pcg.io..")
                .check(LIBRARY);
    }

    @Test
    void buildingBlocksKnowNoGenerator() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.pcg", "..param", "..random", "..mesh..", "..noise", "..data", "..internal")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..level..", "..ship..", "..crystal..", "..planet..", "..item..", "..space..", "..director..")
                .check(LIBRARY);
    }

    /** A package and those below it are one unit, as its API calls them and they use its types. */
    @Test
    void packagesWithOneParentFormNoCycle() {
        LIBRARY.stream()
                .map(type -> type.getPackageName().replaceFirst("\\.\\w+$", ""))
                .filter(parent -> parent.startsWith("dev.pcg"))
                .distinct()
                .forEach(parent -> slices().matching(parent + ".(*)..")
                        .should()
                        .beFreeOfCycles()
                        .check(LIBRARY));
    }

    @Test
    void modelsKnowNoLevel() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.pcg.ship..", "dev.pcg.crystal..", "dev.pcg.planet..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.pcg.level..")
                .check(LIBRARY);
    }

    @Test
    void thereIsNoGlobalState() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }

    private static void ban(String owner, String methods) {
        noClasses().should().callMethodWhere(calls(owner, methods)).check(LIBRARY);
    }

    private static DescribedPredicate<JavaMethodCall> calls(String owner, String methods) {
        return DescribedPredicate.describe(
                owner + " " + methods,
                call -> call.getTargetOwner().getName().matches(owner)
                        && call.getName().matches(methods));
    }
}
