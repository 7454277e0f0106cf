/**
 * The interfaces through which actions ask the designer for an answer or a file. Tests replace them with scripted
 * answers.
 */
@NullMarked
package levelwright.ui.prompt;

import org.jspecify.annotations.NullMarked;
