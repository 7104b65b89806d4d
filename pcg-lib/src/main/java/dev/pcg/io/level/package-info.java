/** Plans, templates and maps as files. */
@NullMarked
package dev.pcg.io.level;

import org.jspecify.annotations.NullMarked;
