// Package persistence is everything that a cluster stores, all of it in NATS JetStream.
// It is not API: games and backends must not import it, and it may change in any release.
//
// This package only opens the streams and puts the stores of its subpackages into one [Store]:
//
//	streams      the interface to storage, its JetStream streams, retries, full disks and health
//	fencedlog    the two ways to store anything: a fenced log of records, and a document
//	lobbylog     the lobby's log, and its parties
//	battles      battle logs, results, retention and verification
//	accounts     ledgers, logins, names, friends, blocks, ratings, export and erasure
//	ranking      entrants in the order of their scores, in a paged tree
//	leaderboards scores, seasons and prizes, built on ranking and accounts
//	documents    the JSON documents of players, clans and the studio
//	clans        clans, their members, names and search index
//	chatlog      the histories of clans' chat and of whispers
//	reports      players' reports about each other, and their holds on replays
//	rulestore    rule files, pushes, and the rules that are active on a node
//	credentials  the token key, API keys, and the generation of operators' links
//	audit        the audit log
//	backup       backup files and restores
//
// # Adding a stored record
//
//  1. Declare a struct with JSON tags in the subpackage that it belongs to, and give that package's
//     Store a method that returns its [fencedlog.Document] (if only the latest value counts) or its
//     [fencedlog.Log] (if the history does). [accounts.Store.PasswordHash] is a short example. Put it
//     in the accounts stream under a kind (a fixed word in its subject, such as "password") that
//     nothing else uses, and backups will include it. A new subpackage also needs a field in [Store]
//     and a line in [New].
//  2. If it is about a player, add it to accountData in accounts/personaldata.go, which both the export
//     and the deletion of an account follow, or pass its store to [accounts.Store.Include].
//     If it holds a name, a secret or anything that a player
//     wrote, make it with that file's newDocument and add its kind to personalKinds, so that old
//     values are overwritten on disk. If it changes often, use [accounts.SealedDocument] instead.
//  3. Leave the format version alone for a new kind of record or a new optional field. Never rename
//     a JSON name, a kind or a subject. During a rolling upgrade, an older node drops the fields that
//     it does not know when it rewrites a record, so put what must not be lost in a new kind, or
//     in the account, which accounts/format.go protects. Raise
//     [battles.Format] only if older builds would misread a battle's log. [fencedlog.SharedFormat]
//     says why no other record's format can simply be raised.
//  4. Make test/compat/write_test.go store the record and ask for it back. That writes the next
//     release's samples, which every later build must read. Never edit a past release's samples.
package persistence

import (
	"context"
	"fmt"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/audit"
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/persistence/clans"
	"github.com/fogline/fogline/persistence/credentials"
	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/persistence/streams"
)

// A Store is the cluster's storage. It is safe for concurrent use.
type Store struct {
	// Streams is the connection to JetStream that all the others use. It is nil in a Store from New.
	Streams *streams.Client

	Lobby        *fencedlog.Log
	Parties      lobbylog.PartyLog
	Battles      *battles.Store
	Accounts     *accounts.Store
	Documents    *documents.Store
	Clans        *clans.Store
	Chat         *chatlog.Store
	Reports      *reports.Store
	Leaderboards *leaderboards.Store
	Rules        *rulestore.Store
	Credentials  *credentials.Store
	Audit        *audit.Log
}

// New returns the store that is kept in some streams, which must be those of streams.All.
func New(opened map[streams.Spec]streams.Stream) *Store {
	accountStream := opened[streams.Accounts]
	store := &Store{
		Lobby:       lobbylog.New(opened[streams.Lobby]),
		Parties:     lobbylog.NewPartyLog(accountStream),
		Battles:     battles.NewStore(opened[streams.Battles], accountStream),
		Accounts:    accounts.NewStore(accountStream),
		Documents:   accounts.NewStore(accountStream).Documents(),
		Rules:       rulestore.NewStore(opened[streams.Rules], accountStream),
		Credentials: credentials.NewStore(opened[streams.Keys], accountStream),
		Audit:       audit.NewLog(accountStream),
	}
	store.Clans = clans.NewStore(accountStream)
	store.Chat = chatlog.NewStore(accountStream, store.Accounts)
	store.Leaderboards = leaderboards.NewStore(store.Accounts, store.Clans)
	store.Reports = reports.NewStore(accountStream, store.Accounts)
	store.Battles.Respect(store.Reports)
	store.Accounts.Include("reports", store.Reports)
	store.Accounts.Include("party", store.Parties)
	store.Accounts.Include("clan", store.Clans)
	store.Accounts.Include("chat", store.Chat)
	store.Clans.OnDisband(store.Chat.RemoveClan)
	store.Clans.OnDisband(func(ctx context.Context, id string) error {
		return store.Documents.RemoveAll(ctx, documents.Clan(id))
	})
	store.Clans.OnDisband(store.Leaderboards.Remove)
	return store
}

// Open opens the store for a node, and creates the streams that do not exist yet. Until ctx ends it
// waits for late peers, an election or a restore, and says so through the logger of ctx.
// No restore can begin while conn stays open.
func Open(ctx context.Context, conn *nats.Conn) (*Store, error) {
	client, err := streams.NewClient(conn)
	if err != nil {
		return nil, err
	}
	if err := client.WatchDisks(); err != nil {
		return nil, err
	}
	if err := backup.PrepareToServe(ctx, client); err != nil {
		return nil, err
	}
	return openStreams(ctx, client, client.OpenOrCreate)
}

// OpenExisting opens the store for a command-line tool. Unlike Open, it creates no stream and does
// not block a restore.
func OpenExisting(ctx context.Context, conn *nats.Conn) (*Store, error) {
	client, err := streams.NewClient(conn)
	if err != nil {
		return nil, err
	}
	return openStreams(ctx, client, client.Open)
}

type opener func(context.Context, streams.Spec) (streams.Stream, error)

func openStreams(ctx context.Context, client *streams.Client, open opener) (*Store, error) {
	opened := map[streams.Spec]streams.Stream{}
	for _, spec := range streams.All {
		stream, err := open(ctx, spec)
		if err != nil {
			return nil, fmt.Errorf("open the stream %s: %w", spec.Name, err)
		}
		opened[spec] = stream
	}
	store := New(opened)
	store.Streams = client
	return store, nil
}
