package levelwright.rulesets.workbook;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;

/** Reads each copy of a workbook once, and forgets it when no settings hold that copy any more. */
final class WorkbookCache {
    private final Map<String, LoadedWorkbook> loaded = Collections.synchronizedMap(new WeakHashMap<>());

    LoadedWorkbook of(Values values) {
        return of(values, ProgressMonitor.NONE);
    }

    LoadedWorkbook of(Values values, ProgressMonitor monitor) {
        String copy = values.text(WorkbookParameters.COPY);
        LoadedWorkbook known = loaded.get(copy);
        if (known == null) {
            // Outside the map's lock, so that a long read holds up no other tab.
            known = LoadedWorkbook.read(WorkbookParameters.COPY.bytes(values.get(WorkbookParameters.COPY)), monitor);
            loaded.put(copy, known);
        }
        return known;
    }
}
