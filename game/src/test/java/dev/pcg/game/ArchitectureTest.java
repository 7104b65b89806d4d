package dev.pcg.game;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Symbol;
import dev.pcg.game.mode.raid.Excursion;
import dev.pcg.game.mode.raid.RaidShip;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.pcg.game");
    private static final String[] RULES = {
        "..engine.sim..",
        "..engine.ecs..",
        "..engine.collision..",
        "..bot..",
        "..game.combat",
        "..combat.weapon..",
        "..combat.enemy..",
        "..mode.*.rules.."
    };

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.pcg.game.(**)").should().beFreeOfCycles().check(GAME);
    }

    @Test
    void theEngineKnowsNoModeAndNorDoesCombat() {
        noClasses()
                .that()
                .resideInAPackage("..game.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..game.combat..", "..game.mode..")
                .check(GAME);
        noClasses()
                .that()
                .resideOutsideOfPackage("..game.mode..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..game.mode..")
                .check(GAME);
    }

    @Test
    void oneModeEntersAnotherOnlyByTheRaidsDoor() {
        slices().matching("dev.pcg.game.mode.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(DescribedPredicate.alwaysTrue(), belongToAnyOf(Excursion.class, RaidShip.class))
                .check(GAME);
    }

    /** Files store them by name. */
    @Test
    void noTwoSymbolsOfAModeShareAName() {
        for (Mode mode : Mode.all()) {
            Protocol protocol = mode.protocol();
            for (List<? extends Symbol> symbols : List.of(protocol.gauges(), protocol.events(), protocol.looks())) {
                assertEquals(
                        symbols.size(),
                        symbols.stream().map(Symbol::id).distinct().count(),
                        symbols.toString());
            }
        }
    }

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
                        "..replay..",
                        "..render..",
                        "..view..",
                        "..menu..",
                        "..hud..")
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
