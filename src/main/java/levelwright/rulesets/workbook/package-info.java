/** The ruleset {@code workbook}: a designer's own spreadsheet, with sliders on its inputs. */
@NullMarked
package levelwright.rulesets.workbook;

import org.jspecify.annotations.NullMarked;
