/** Results as people read them: tables, bars, cards and charts. */
@NullMarked
package dev.pcg.cli.report;

import org.jspecify.annotations.NullMarked;
