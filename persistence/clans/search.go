package clans

import (
	"context"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// The index is a trie with one document for each node, and one byte for each level. An entry stays in the
// first node on its path that had room, so nodes never split, and every write is to a single document.
// A search reads the nodes on the query's path, and a few below it, however many clans there are.

const (
	// nodeCapacity bounds the entries of one node.
	nodeCapacity = 64
	// maxNodesBelow bounds the nodes that a search reads beyond the query's path.
	maxNodesBelow = 32
	// maxWords is how many of a name's words a search can start with.
	maxWords = 4
)

// An entry says that a clan may be found by a term. It is a hint, which a search checks against the clan.
type entry struct {
	Term string `json:"term"`
	Clan string `json:"clan"`
	// Epoch is the one in which the clan was about to take the term. The entry dies as a claim does.
	Epoch uint64 `json:"epoch,omitempty"`
}

// path ends with the clan's id, so that any number of clans can share a word.
func (e entry) path() string { return e.Term + "\x00" + e.Clan }

type node struct {
	Entries []entry `json:"entries,omitempty"`
	// Children has the last byte of each child's path, in order.
	Children []byte `json:"children,omitempty"`
}

func (s *Store) node(path string) fencedlog.Document[node] {
	return fencedlog.NewDocument[node](s.stream, "clanindex", hex.EncodeToString([]byte(path)))
}

// searchTerms returns the texts by whose start a clan is found.
func searchTerms(name, tag string) []string {
	terms := []string{accounts.NameKey(tag)}
	words := strings.Fields(accounts.NameKey(name))
	for i := range min(len(words), maxWords) {
		terms = append(terms, strings.Join(words[i:], " "))
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func hasTerm(c *clan.Clan, term string) bool {
	return c.Exists() && slices.Contains(searchTerms(c.Name, c.Tag), term)
}

// index stores an entry in the first node on its path that has room for it.
func (s *Store) index(ctx context.Context, e entry) error {
	path := e.path()
	for depth, stored := 0, false; !stored; depth++ {
		_, err := s.node(path[:depth]).Change(ctx, func(n *node) error {
			stored = n.add(e, path[depth:])
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// add stores an entry, or else notes the child that leads along the rest of its path.
func (n *node) add(e entry, rest string) (stored bool) {
	for i := range n.Entries {
		if old := &n.Entries[i]; old.Term == e.Term && old.Clan == e.Clan {
			old.Epoch = max(old.Epoch, e.Epoch)
			return true
		}
	}
	if len(n.Entries) < nodeCapacity || rest == "" {
		n.Entries = append(n.Entries, e)
		return true
	}
	if i, known := slices.BinarySearch(n.Children, rest[0]); !known {
		n.Children = slices.Insert(n.Children, i, rest[0])
	}
	return false
}

// unindex removes the entries for a term that a clan's state shows to be dead.
func (s *Store) unindex(ctx context.Context, c *clan.Clan, term string) error {
	if hasTerm(c, term) {
		return nil
	}
	isDead := func(e entry) bool { return e.Term == term && e.Clan == c.ID && e.Epoch < c.Epoch }
	path := entry{Term: term, Clan: c.ID}.path()
	for depth := 0; ; depth++ {
		n, err := s.node(path[:depth]).Change(ctx, func(n *node) error {
			n.Entries = slices.DeleteFunc(n.Entries, isDead)
			return nil
		})
		if err != nil || depth == len(path) || !slices.Contains(n.Children, path[depth]) {
			return err
		}
	}
}

// Search returns some of the clans whose tag or name, or one of the name's first words, starts with a
// query. A clan whose whole tag or name it is comes first.
func (s *Store) Search(ctx context.Context, query string) ([]*clan.Clan, error) {
	var found []*clan.Clan
	add := func(c *clan.Clan) {
		isListed := func(other *clan.Clan) bool { return other.ID == c.ID }
		if c != nil && len(found) < protocol.MaxClansFound && !slices.ContainsFunc(found, isListed) {
			found = append(found, c)
		}
	}
	for _, r := range []resource{s.tag(query), s.name(query)} {
		exact, err := s.holderOf(ctx, r)
		if err != nil {
			return nil, err
		}
		add(exact)
	}
	hints, err := s.findEntries(ctx, accounts.NameKey(query))
	if err != nil {
		return nil, err
	}
	checked := make([]*clan.Clan, len(hints))
	err = platform.ForEach(ctx, hints, parallelReads, func(i int, hint entry) error {
		c, err := s.Read(ctx, hint.Clan)
		if c != nil && hasTerm(c, hint.Term) {
			checked[i] = c
		}
		return err
	})
	for _, c := range checked {
		add(c)
	}
	return found, err
}

// maxHints is more than a search returns, so that the few entries that crashes leave do not shorten it.
const maxHints = protocol.MaxClansFound + 10

// findEntries returns one entry that starts with a prefix for each of up to maxHints clans.
func (s *Store) findEntries(ctx context.Context, prefix string) ([]entry, error) {
	var hints []entry
	queue := []string{""}
	for reads := 0; len(queue) > 0 && len(hints) < maxHints && reads <= len(prefix)+maxNodesBelow; reads++ {
		path := queue[0]
		queue = queue[1:]
		n, err := s.node(path).Read(ctx)
		if err != nil {
			return nil, err
		}
		for _, e := range n.Entries {
			sameClan := func(hint entry) bool { return hint.Clan == e.Clan }
			if strings.HasPrefix(e.Term, prefix) && !slices.ContainsFunc(hints, sameClan) {
				hints = append(hints, e)
			}
		}
		for _, child := range n.Children {
			if len(path) >= len(prefix) || child == prefix[len(path)] {
				queue = append(queue, path+string([]byte{child}))
			}
		}
	}
	return hints[:min(len(hints), maxHints)], nil
}
