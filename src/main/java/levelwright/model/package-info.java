/**
 * The words that everything else is written in: rulesets, parameters, settings, views, tables and explanations. It
 * uses the JDK alone and knows no game.
 */
@NullMarked
package levelwright.model;

import org.jspecify.annotations.NullMarked;
