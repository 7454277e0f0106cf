/**
 * Questions asked of settings and tables: what differs, and by how much. Each is written once, for every ruleset.
 */
@NullMarked
package levelwright.analysis;

import org.jspecify.annotations.NullMarked;
