package levelwright.model;

/** A view that is drawn from a {@link Study}. */
public interface StudiedView<T> extends View {
    Study<T> study();

    Table tableOf(T result);

    @Override
    default Table table(Values values) {
        return tableOf(Studies.FINISHED.result(study(), values));
    }

    @Override
    default Table table(Results results) {
        return tableOf(results.study(study()));
    }
}
