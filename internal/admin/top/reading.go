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

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
)

type tab int

const (
	battlesTab tab = iota
	playersTab
	actorsTab
	storageTab
	tabs
)

var tabNames = [tabs]string{"Battles", "Players", "Actors", "Storage"}

const answerTimeout = 3 * time.Second

type actor struct{ kind, id string }

// A reading is one look at the cluster. Its text is safe for a terminal.
type reading struct {
	at      place
	cluster admin.Cluster
	heading string
	rows    []string
	// actors holds the actor of each row, where rows stand for actors.
	actors []actor
	err    error
}

// read asks only for what the place shows, since listing players or actors is work for every node.
func (s Source) read(ctx context.Context, at place) reading {
	r := reading{at: at}
	open := at.opened != actor{}
	r.cluster, r.err = s.Survey(ctx, node.Detail{Actors: open || at.tab == actorsTab, Players: !open && at.tab == playersTab})
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	switch {
	case at.tab == storageTab: // Storage may answer when no node does.
		streams, err := s.Storage(ctx)
		r.show(admin.Streams.Format(streams))
		r.err = cmp.Or(r.err, err)
	case r.err != nil:
	case open:
		r.err = s.inspect(ctx, &r)
	case at.tab == battlesTab:
		battles := r.cluster.Battles()
		slices.SortStableFunc(battles, func(a, b node.BattleInfo) int { return cmp.Compare(concern(b), concern(a)) })
		fill(&r, admin.Battles, battles, func(b node.BattleInfo) actor { return actor{"battle", b.ID} })
	case at.tab == playersTab:
		fill(&r, admin.Players, r.cluster.Players(), func(p node.PlayerInfo) actor { return actor{"player", p.ID} })
	default:
		all := r.cluster.Actors()
		slices.SortStableFunc(all, func(a, b node.ActorInfo) int { return cmp.Compare(b.Mailbox, a.Mailbox) })
		fill(&r, admin.Actors, all, func(a node.ActorInfo) actor { return actor{a.Kind, a.ID} })
	}
	return r
}

// concern puts battles in trouble first, and then the dearest.
func concern(b node.BattleInfo) int64 {
	if b.Node == "" || b.Detail != "" {
		return math.MaxInt64
	}
	return b.Cost
}

func (r *reading) show(lines []string) { r.heading, r.rows = lines[0], lines[1:] }

func fill[T any](r *reading, table admin.Table[T], items []T, actorOf func(T) actor) {
	r.show(table.Brief().Format(items))
	for _, item := range items {
		r.actors = append(r.actors, actorOf(item))
	}
}

func (s Source) inspect(ctx context.Context, r *reading) error {
	all := r.cluster.Actors()
	opened := r.at.opened
	i := slices.IndexFunc(all, func(a node.ActorInfo) bool { return actor{a.Kind, a.ID} == opened })
	if i < 0 {
		return fmt.Errorf("no node runs the %s %s", opened.kind, opened.id)
	}
	inspection, err := s.Inspect(ctx, all[i])
	if err != nil {
		return err
	}
	summary, err := admin.Summary(inspection, false)
	r.show(strings.Split(strings.TrimSuffix(summary, "\n"), "\n"))
	if inspection.Error != "" {
		return errors.New(inspection.Error)
	}
	return err
}
