/** What runs in a browser in place of the calls that TeaVM lacks, or answers otherwise than a JVM. */
@NullMarked
package dev.pcg.teavm.runtime;

import org.jspecify.annotations.NullMarked;
