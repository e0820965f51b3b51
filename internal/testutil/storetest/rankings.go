package storetest

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/persistence/ranking"
)

// RankedRows returns all of a table's ranked rows as they are stored, with none of the repairs that a
// player's request would make. It fails if the table counts a different number.
func RankedRows(ctx context.Context, table ranking.Table) (rows []ranking.Row, err error) {
	err = table.Read(ctx, 0, func(view *ranking.View) error {
		count, err := view.Count(ctx)
		if err != nil {
			return err
		}
		rows, err = view.Rows(ctx, 0, count+1)
		if err == nil && len(rows) != count {
			return fmt.Errorf("%d entrants are counted, and %d listed", count, len(rows))
		}
		return err
	})
	return rows, err
}
