package dev.pcg.game;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.pcg.game");
    private static final String[] RULES = {"..game.sim..", "..game.content..", "..game.bot.."};

    @Test
    void theRulesKnowNothingOfScreensClocksFilesOrHashOrder() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.lwjgl..",
                        "java.io..",
                        "java.nio..",
                        "java.time..",
                        "java.awt..",
                        "java.util.concurrent..",
                        "dev.pcg.gl..",
                        "dev.pcg.io..",
                        "..client..",
                        "..replay..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java.lang.Thread|java.util.(Random|HashMap|HashSet|Map|Set)")
                .check(GAME);
        noClasses()
                .that()
                .resideInAPackage("..replay..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..client..", "org.lwjgl..")
                .check(GAME);
    }

    @Test
    void theRulesCallNothingThatDiffersBetweenMachines() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .callMethodWhere(DescribedPredicate.<JavaCall<?>>describe(
                        "it differs between machines",
                        call -> (call.getTargetOwner().getName() + "." + call.getName())
                                .matches("java.lang.Math.(a?(sin|cos|tan)[h2]?|exp.*|log.*|pow|cbrt|hypot|random)"
                                        + "|java.lang.System.(nanoTime|currentTimeMillis)"
                                        + "|org.joml.*\\.(rotat.*|angle.*|slerp|.*Angle.*|look.*)")))
                .check(GAME);
    }

    @Test
    void usesOnlyTheLibrarysPublicApi() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.pcg.internal..", "dev.pcg.level.carve..")
                .check(GAME);
    }
}
