/** The text of OBJ and MTL files. */
@NullMarked
package dev.pcg.io.obj;

import org.jspecify.annotations.NullMarked;
