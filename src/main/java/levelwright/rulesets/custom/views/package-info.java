/** The designer's tables and added columns, with their charts, explanations, headlines and notices. */
@NullMarked
package levelwright.rulesets.custom.views;

import org.jspecify.annotations.NullMarked;
