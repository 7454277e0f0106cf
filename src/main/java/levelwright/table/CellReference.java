package levelwright.table;

/** A cell as users write it: {@code pacing[20,total_hours]}. */
public record CellReference(String view, String row, String column) {
    public CellReference(String view, int row, String column) {
        this(view, Integer.toString(row), column);
    }

    @Override
    public String toString() {
        return view + "[" + row + "," + column + "]";
    }
}
