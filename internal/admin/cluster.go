// Package admin is what the operator's tools share: a cluster as its nodes
// describe it, the finding of things by part of an id, and text that is safe on a terminal.
package admin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/node"
)

// A Cluster is one survey: the census of every node.
type Cluster []*node.Census

func collect[T any](c Cluster, pick func(*node.Census) []T) []T {
	all := []T{} // not null in JSON
	for _, census := range c {
		all = append(all, pick(census)...)
	}
	return all
}

// Nodes includes those that do not answer.
func (c Cluster) Nodes() []node.Info {
	return collect(c, func(census *node.Census) []node.Info { return []node.Info{census.Node} })
}

// Silent names the nodes that do not answer.
func (c Cluster) Silent() (names []string) {
	for _, census := range c {
		if census.Node.State == node.Down {
			names = append(names, census.Node.Name)
		}
	}
	return names
}

// Battles lists each battle once, oldest first. Nodes answer at slightly
// different moments, so one on the move may be claimed twice: the later epoch has it.
func (c Cluster) Battles() []node.BattleInfo {
	all := collect(c, func(census *node.Census) []node.BattleInfo { return census.Battles })
	slices.SortFunc(all, func(a, b node.BattleInfo) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(b.Epoch, a.Epoch), cmp.Compare(b.Node, a.Node))
	})
	return slices.CompactFunc(all, func(a, b node.BattleInfo) bool { return a.ID == b.ID })
}

// Players is ordered by name.
func (c Cluster) Players() []node.PlayerInfo {
	all := collect(c, func(census *node.Census) []node.PlayerInfo { return census.Players })
	slices.SortFunc(all, func(a, b node.PlayerInfo) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return all
}

// Actors is ordered by node.
func (c Cluster) Actors() []node.ActorInfo {
	return collect(c, func(census *node.Census) []node.ActorInfo { return census.Actors })
}

// Node finds a node by its name, or the start of it.
func (c Cluster) Node(name string) (node.Info, error) {
	return Find("node", c.Nodes(), func(n node.Info) string { return n.Name }, name)
}

// LivingNode is Node for one that must answer.
func (c Cluster) LivingNode(name string) (node.Info, error) {
	found, err := c.Node(name)
	if err == nil && found.State == node.Down {
		err = fmt.Errorf("the node %s does not answer", found.Name)
	}
	return found, err
}

// Missing is the error of a Find that matches nothing.
type Missing struct{ What, Prefix string }

func (m Missing) Error() string {
	return fmt.Sprintf("no %s starts with %.70q; list them with fogline admin %ss", m.What, m.Prefix, m.What)
}

// Find returns the item whose id is prefix, or else the only one whose id starts with it.
func Find[T any](what string, items []T, id func(T) string, prefix string) (none T, err error) {
	if prefix == "" { // Most likely a script's unset variable, which must not pick the only one.
		return none, fmt.Errorf("the %s is empty; give its id, or the start of it", what)
	}
	var found T
	var ids []string
	for _, item := range items {
		if id(item) == prefix {
			return item, nil
		}
		if strings.HasPrefix(id(item), prefix) && !slices.Contains(ids, id(item)) {
			found, ids = item, append(ids, id(item))
		}
	}
	switch len(ids) {
	case 0:
		return none, Missing{what, prefix}
	case 1:
		return found, nil
	}
	return none, fmt.Errorf("%d %ss start with %q, such as %s and %s; give more of it", len(ids), what, prefix, ids[0], ids[1])
}
