/** Writing files safely: telling paths apart, waiting for locked files, and guarding those that a user edited. */
@NullMarked
package dev.pcg.io.file;

import org.jspecify.annotations.NullMarked;
