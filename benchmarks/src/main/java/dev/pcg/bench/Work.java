package dev.pcg.bench;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a benchmark is shown in the manual. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Work {
    /** With each parameter's name in braces where its value goes. */
    String value();

    /** Who does the same in the method whose name has {@code peer} for {@code ours}. */
    String peer() default "";

    /** The ratios to reach, one for each set of parameters in JMH's order. */
    double[] goals() default {};

    /** The goal of a benchmark that has no peer, or 0. */
    double mostNanos() default 0;
}
