/** The designer's data tables as views: their cells, their scatter and its trend. */
@NullMarked
package levelwright.rulesets.custom.data;

import org.jspecify.annotations.NullMarked;
