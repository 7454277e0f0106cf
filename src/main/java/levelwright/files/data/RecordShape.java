package levelwright.files.data;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import levelwright.files.formats.DataNode;

/** What an object at the top of a file looks like, which decides whether it is one record or only holds the file's lists. */
record RecordShape(boolean named, int plainNumbers, int ownNumbers) {
    private static final Pattern NAME = Pattern.compile("(?i)(display_?|def)?name|title|id|label");
    private static final Pattern ABOUT_THE_FILE =
            Pattern.compile("(?i).*(version|schema|revision).*|format|count|total|page|timestamp");

    /** {@code isTable} says which of the values are lists of entries, whose numbers are not the object's own. */
    static RecordShape of(DataNode.Fields root, Predicate<DataNode> isTable) {
        return new RecordShape(hasName(root), numbersIn(root, node -> true), numbersIn(root, isTable));
    }

    static boolean hasName(DataNode node) {
        return node instanceof DataNode.Fields own
                && own.fields().entrySet().stream()
                        .anyMatch(field -> NAME.matcher(field.getKey()).matches()
                                && field.getValue().is(DataNode.Type.STRING));
    }

    private static int numbersIn(DataNode.Fields object, Predicate<DataNode> passedOver) {
        int count = 0;
        for (Map.Entry<String, DataNode> field : object.fields().entrySet()) {
            if (field.getValue() instanceof DataNode.Fields inner && !passedOver.test(inner)) {
                count += numbersIn(inner, passedOver);
            } else if (field.getValue().is(DataNode.Type.NUMBER)
                    && !ABOUT_THE_FILE.matcher(field.getKey()).matches()) {
                count++;
            }
        }
        return count;
    }
}
