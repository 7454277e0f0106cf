/** What editing formulas needs: completion, previews, new columns, renaming and cells set by hand. */
@NullMarked
package levelwright.rulesets.custom.editing;

import org.jspecify.annotations.NullMarked;
