package dev.pcg.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Supplies the classes of the JDK that Jackson needs and TeaVM lacks. */
public final class MissingClasses extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : List.of(
                "java.io.CharConversionException",
                "java.util.concurrent.atomic.AtomicReferenceArray",
                "java.util.concurrent.locks.ReentrantLock")) {
            sink.selectClasses(named(name))
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), StandIns.PACKAGE)
                    .simpleNamePrefix("Web");
        }
    }
}
