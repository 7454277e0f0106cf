package levelwright.preset.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Numbers;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.Value;

/** Reads a data table: a list of rows, each a list of cells, with the column names first. */
record DataTableReader(JsonCursor json, DataTableParameter parameter) {
    Value read() throws IOException {
        List<List<String>> lines = new ArrayList<>();
        boolean sound = true;
        long cells = 0;
        while (json.nextElement()) {
            List<String> line = new ArrayList<>();
            boolean row = json.isArray();
            sound &= row;
            while (row && json.nextElement()) {
                sound &= !json.isArray() && !json.isObject();
                String cell = json.scalar().orElse("");
                if (++cells <= 2L * Limits.TABLE_CELLS) {
                    line.add(cell);
                }
            }
            json.skip();
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        if (cells > 2L * Limits.TABLE_CELLS) {
            throw new BadInputException(Numbers.fill("a table holds at most {} cells", Limits.TABLE_CELLS));
        }
        if (!sound) {
            throw new BadInputException(
                    "each row stands between [ and ], as in [ [\"name\", \"hp\"], [\"Warrior\", 10] ]");
        }
        return parameter.of(lines);
    }
}
