package top

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
)

// fetchTimeout bounds what a page asks for after its survey.
const fetchTimeout = 3 * time.Second

// content is what a page shows at one moment. Its heading and rows are already escaped.
type content struct {
	page    page
	cluster operator.Cluster
	heading string
	rows    []string
	// actors holds the actor behind each row. It is empty if the rows are not actors.
	actors []actorRef
	err    error
}

// fetch asks only for what the page shows, because listing players or actors is work for every node.
func fetch(ctx context.Context, source Source, p page) content {
	c := content{page: p}
	c.cluster, c.err = source.Survey(ctx, operator.SurveyOptions{
		Actors:  p.showsActor() || p.tab == actorsTab,
		Players: !p.showsActor() && p.tab == playersTab,
	})
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	if p.tab == storageTab { // Storage may answer even if no node does.
		streams, err := source.Streams(ctx)
		c.setLines(display.StreamTable.Format(streams))
		c.err = cmp.Or(c.err, err)
		return c
	}
	if c.err != nil {
		return c
	}
	switch {
	case p.showsActor():
		c.err = c.inspect(ctx, source)
	case p.tab == battlesTab:
		c.listBattles()
	case p.tab == playersTab:
		c.listPlayers()
	default:
		c.listActors()
	}
	return c
}

// setLines takes the heading followed by the rows.
func (c *content) setLines(lines []string) {
	c.heading = lines[0]
	c.rows = lines[1:]
}

func (c *content) listBattles() {
	battles := c.cluster.Battles()
	slices.SortStableFunc(battles, func(a, b wire.BattleInfo) int { return cmp.Compare(priority(b), priority(a)) })
	c.setLines(display.BattleTable.WithShortIDs().Format(battles))
	for _, battle := range battles {
		c.actors = append(c.actors, actorRef{"battle", battle.ID})
	}
}

// priority ranks battles that are in trouble highest, and the rest by their cost.
func priority(battle wire.BattleInfo) int64 {
	if battle.Node == "" || battle.Detail != "" {
		return math.MaxInt64
	}
	return battle.Cost
}

func (c *content) listPlayers() {
	players := c.cluster.Players()
	c.setLines(display.PlayerTable.WithShortIDs().Format(players))
	for _, player := range players {
		c.actors = append(c.actors, actorRef{"player", player.ID})
	}
}

// listActors puts the fullest mailboxes first.
func (c *content) listActors() {
	actors := c.cluster.Actors()
	slices.SortStableFunc(actors, func(a, b wire.ActorInfo) int { return cmp.Compare(b.Mailbox, a.Mailbox) })
	c.setLines(display.ActorTable.WithShortIDs().Format(actors))
	for _, actor := range actors {
		c.actors = append(c.actors, actorRef{actor.Kind, actor.ID})
	}
}

// inspect shows the state of the page's opened actor.
func (c *content) inspect(ctx context.Context, source Source) error {
	actors := c.cluster.Actors()
	opened := c.page.opened
	i := slices.IndexFunc(actors, func(a wire.ActorInfo) bool { return actorRef{a.Kind, a.ID} == opened })
	if i < 0 {
		return fmt.Errorf("no node runs the %s %s", opened.kind, opened.id)
	}
	inspection, err := source.InspectListed(ctx, actors[i])
	if err != nil {
		return err
	}
	text, err := display.InspectionYAML(inspection, false)
	c.setLines(strings.Split(strings.TrimSuffix(text, "\n"), "\n"))
	if inspection.Error != "" {
		return errors.New(inspection.Error)
	}
	return err
}
