package dev.pcg.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PackagesTest {
    @Test
    @Tag("slow")
    void noPackagesDependOnEachOther() {
        slices().matching("dev.pcg.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter()
                        .importUrl(
                                Main.class.getProtectionDomain().getCodeSource().getLocation()));
    }
}
