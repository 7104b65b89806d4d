/**
 * Makes TeaVM, which compiles Java for browsers, give the JVM's results. TeaVM finds it as a service; nothing else loads
 * it, so its dependency on TeaVM is optional.
 */
@NullMarked
package dev.pcg.teavm;

import org.jspecify.annotations.NullMarked;
