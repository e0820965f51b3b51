package goblins

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// titles comes last among the game's components, so that the result has every statistic by then.
var titles = sim.Define[titlesSpec, stateless](sim.Definition{
	Name: "titles",
	Doc: "On a mode's match, awards titles in the result. Each goes to the seat that leads in a " +
		"statistic, or to nobody if there is a tie.",
	Install: installTitles,
})

type titlesSpec struct {
	List []titleSpec `rule:"list" named:"true" doc:"The titles, by name."`
}

type titleSpec struct {
	Name        string
	Title       string           `rule:"title" default:"" doc:"What players see."`
	Description string           `rule:"description" default:"" doc:"What it is for."`
	For         string           `rule:"for" doc:"The statistic."`
	Fewest      bool             `rule:"fewest" default:"false" doc:"The lowest count leads."`
	Needs       []titleCondition `rule:"needs" named:"true" default:"" doc:"The minimum statistics that a seat needs to qualify, by name."`
}

type titleCondition struct {
	Name    string
	AtLeast int32 `rule:"at_least" doc:"The minimum value."`
}

func (t *titleSpec) Check() error {
	known := slices.Concat([]string{"kills", "deaths", "damage"}, statisticNames[:])
	for _, c := range append([]titleCondition{{Name: t.For}}, t.Needs...) {
		if !slices.Contains(known, c.Name) {
			return fmt.Errorf("names the unknown statistic %.70q; choose from %s", c.Name, strings.Join(known, ", "))
		}
	}
	return nil
}

// holder returns the seat that has earned the title, if any has.
func (t *titleSpec) holder(seats []map[string]int32) (holder int, earned bool) {
	holder = sim.Nobody
	best := int32(0)
	for seat, statistics := range seats {
		fallsShort := func(c titleCondition) bool { return statistics[c.Name] < c.AtLeast }
		if statistics[protocol.Forfeited] != 0 || slices.ContainsFunc(t.Needs, fallsShort) {
			continue
		}
		count := statistics[t.For]
		if t.Fewest {
			count = -count
		}
		if holder == sim.Nobody || count > best {
			holder = seat
			best = count
			earned = t.Fewest || count > 0
		} else if count == best {
			earned = false
		}
	}
	return holder, earned
}

func installTitles(w *sim.World) {
	table := sim.TableOf[titlesSpec, stateless](w)
	w.OnResult(func(result *protocol.Result) {
		for row := range table.All() {
			for _, t := range row.Spec.List {
				if seat, earned := t.holder(result.Seats); earned {
					result.Titles = append(result.Titles, protocol.Title{
						Seat:        seat,
						Name:        t.Name,
						Title:       cmp.Or(t.Title, t.Name),
						Description: t.Description,
					})
				}
			}
		}
	})
}
