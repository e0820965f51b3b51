package operator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
)

// A Cluster is the result of one survey: a report from every node, ordered by name.
type Cluster []*wire.NodeReport

// ErrNoNodeAnswered is wrapped by the error of a verb that found no running node.
var ErrNoNodeAnswered = errors.New("no node answered")

// survey asks every node what it runs.
func (s *Service) survey(ctx context.Context, query wire.NodeQuery) (Cluster, error) {
	reports, err := control.Survey(ctx, s.config.Bus, query)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoNodeAnswered, err)
	}
	return reports, nil
}

// surveyAndWarn is survey for a verb whose result is incomplete if a node is down.
func (s *Service) surveyAndWarn(ctx context.Context, query wire.NodeQuery) (Cluster, error) {
	cluster, err := s.survey(ctx, query)
	for _, name := range cluster.DownNodes() {
		s.warnf("the node %s does not answer, so whatever it holds is left out", name)
	}
	return cluster, err
}

// collect joins one list from every node's report. The result is never nil, which JSON would print as null.
func collect[T any](c Cluster, list func(*wire.NodeReport) []T) []T {
	all := []T{}
	for _, report := range c {
		all = append(all, list(report)...)
	}
	return all
}

// Nodes lists the nodes, including those that are down.
func (c Cluster) Nodes() []wire.NodeInfo {
	return collect(c, func(report *wire.NodeReport) []wire.NodeInfo { return []wire.NodeInfo{report.Node} })
}

// DownNodes returns the names of the nodes that did not answer.
func (c Cluster) DownNodes() []string {
	var names []string
	for _, report := range c {
		if report.Node.State == wire.NodeDown {
			names = append(names, report.Node.Name)
		}
	}
	return names
}

// Battles lists each battle once, oldest first. Nodes answer at slightly different moments, so two
// may report a battle that is migrating. The report with the later epoch wins.
func (c Cluster) Battles() []wire.BattleInfo {
	all := collect(c, func(report *wire.NodeReport) []wire.BattleInfo { return report.Battles })
	slices.SortFunc(all, func(a, b wire.BattleInfo) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(b.Epoch, a.Epoch), cmp.Compare(b.Node, a.Node))
	})
	return slices.CompactFunc(all, func(a, b wire.BattleInfo) bool { return a.ID == b.ID })
}

// Players lists the connected players by name, if the survey asked for them.
func (c Cluster) Players() []wire.PlayerInfo {
	all := collect(c, func(report *wire.NodeReport) []wire.PlayerInfo { return report.Players })
	slices.SortFunc(all, func(a, b wire.PlayerInfo) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return all
}

// Actors lists the actors by node, if the survey asked for them.
func (c Cluster) Actors() []wire.ActorInfo {
	return collect(c, func(report *wire.NodeReport) []wire.ActorInfo { return report.Actors })
}

// findLiveNode finds a node by a prefix of its name. It fails if that node is down.
func (c Cluster) findLiveNode(prefix string) (wire.NodeInfo, error) {
	found, err := findByPrefix("node", c.Nodes(), func(n wire.NodeInfo) string { return n.Name }, prefix)
	if err == nil && found.State == wire.NodeDown {
		err = fmt.Errorf("the node %s does not answer", found.Name)
	}
	return found, err
}
