package levelwright.files.importing;

import java.util.List;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;

/**
 * What importing a table would do to a preset.
 *
 * @param result the preset with the table in it
 * @param subject what is imported, such as "3 rows into Inputs"
 * @param views the ids of the result's views that show it
 */
public record ImportPlan(Preset result, String summary, List<Sheet.Note> notes, String subject, List<String> views) {}
