/** JSON Schemas of what pcg writes. Those of what it reads lie beside their readers. */
@NullMarked
package dev.pcg.cli.schema;

import org.jspecify.annotations.NullMarked;
