@NullMarked
package example.web;

import org.jspecify.annotations.NullMarked;
