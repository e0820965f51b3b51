package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/persistence/audit"
)

type adminCmd struct {
	Cluster  clusterFlags  `embed:""`
	JSON     bool          `name:"json" help:"Print JSON in place of text."`
	Timeout  time.Duration `default:"1m" help:"How long to wait for an order to be carried out (${default})."`
	Operator string        `placeholder:"NAME" help:"Who gives the order, for the audit log. Default: user@machine."`

	Nodes   adminNodesCmd   `cmd:"" group:"Look" help:"List the nodes."`
	Battles adminBattlesCmd `cmd:"" group:"Look" help:"List the battles that have not ended."`
	Players adminPlayersCmd `cmd:"" group:"Look" help:"List the connected players."`
	Actors  adminActorsCmd  `cmd:"" group:"Look" help:"List the actors, with their mailboxes."`
	Inspect adminInspectCmd `cmd:"" group:"Look" help:"Show one actor's state."`
	Watch   adminWatchCmd   `cmd:"" group:"Look" help:"Print what one team of a battle is sent, tick by tick."`
	Top     adminTopCmd     `cmd:"" group:"Look" help:"Show the cluster live."`
	Storage adminStorageCmd `cmd:"" group:"Look" help:"Show each stream's size and the health of its replicas."`

	Migrate   adminMigrateCmd   `cmd:"" audit:"" group:"Move work" help:"Move a running battle to another node."`
	Drain     adminDrainCmd     `cmd:"" audit:"" group:"Move work" help:"Empty a node of battles, players and the lobby. It stays up."`
	Undrain   adminUndrainCmd   `cmd:"" audit:"" group:"Move work" help:"Let a drained node take work again."`
	Rebalance adminRebalanceCmd `cmd:"" audit:"" group:"Move work" help:"Move battles from busy nodes to idle ones."`

	Battle   adminBattleCmd   `cmd:"" group:"Battles and players" help:"Start, stop and check battles."`
	Spawn    adminSpawnCmd    `cmd:"" group:"Battles and players" help:"Add something to a running battle."`
	Kick     adminKickCmd     `cmd:"" audit:"" group:"Battles and players" help:"Disconnect a player, and free the seat."`
	Announce adminAnnounceCmd `cmd:"" audit:"" group:"Battles and players" help:"Show text to one player or all."`

	Rules adminRulesCmd `cmd:"" group:"Rules" help:"Change a game's rules for the whole cluster."`

	Account adminAccountCmd `cmd:"" group:"Accounts" help:"Create, show, credit, ban, export and delete accounts."`
	Key     adminKeyCmd     `cmd:"" group:"Accounts" help:"Manage the keys of the HTTP API."`
	Audit   adminAuditCmd   `cmd:"" group:"Accounts" help:"List the changes that operators and API keys made."`

	// order is for the audit log. It is nil for a verb that only looks, or that the back office logs.
	order *audit.Entry
}

// Validate is called by kong.
func (a *adminCmd) Validate() error {
	if a.Timeout <= 0 {
		return errors.New("--timeout must be above zero")
	}
	return nil
}

// A console is an admin command's link to the cluster, and its output.
type console struct {
	*environment
	conn *nats.Conn
	bus  *actors.Bus
	json bool
}

// attend runs a command that lasts until it is interrupted.
func (a *adminCmd) attend(env *environment, command func(*console) error) error {
	conn, err := a.Cluster.dial()
	if err != nil {
		return err
	}
	bus := actors.NewBus(conn, zerolog.Nop())
	defer bus.Close()
	return command(&console{env, conn, bus, a.JSON})
}

// run runs a command within --timeout.
func (a *adminCmd) run(ctx context.Context, env *environment, command func(context.Context, *console) error) error {
	return a.attend(env, func(c *console) error {
		ctx, cancel := context.WithTimeout(ctx, a.Timeout)
		defer cancel()
		conclude := a.logOrder(ctx, c)
		err := command(ctx, c)
		conclude(err)
		if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return fmt.Errorf("gave up after %s, though an order may yet take effect; look again, or raise --timeout (%w)", a.Timeout, err)
		}
		return err
	})
}

func (c *console) survey(ctx context.Context, detail node.Detail) (admin.Cluster, error) {
	all, err := control.Survey(ctx, c.bus, detail)
	if err != nil {
		return nil, fmt.Errorf("no node answered (%w); check that --nats is the NATS of a running cluster", err)
	}
	return all, nil
}

// census is a survey for a command whose result is incomplete without every node.
func (c *console) census(ctx context.Context, detail node.Detail) (admin.Cluster, error) {
	cluster, err := c.survey(ctx, detail)
	for _, name := range cluster.Silent() {
		c.warn("the node %s does not answer, so whatever it holds is left out", name)
	}
	return cluster, err
}

func (c *console) warn(format string, args ...any) {
	_, _ = fmt.Fprintln(c.Stderr, "fogline:", admin.Line(fmt.Sprintf(format, args...))) // There is nowhere else to complain.
}

// object is a small JSON result.
type object map[string]any

// report prints a command's outcome: the value with --json, and otherwise the line.
func (c *console) report(value any, format string, args ...any) error {
	if c.json {
		return admin.JSON(c.Stdout, value)
	}
	_, err := fmt.Fprintln(c.Stdout, admin.Line(fmt.Sprintf(format, args...)))
	return err
}

// list prints rows as a table, or as an array with --json.
func list[T any](c *console, table admin.Table[T], rows []T) error {
	if c.json {
		return admin.JSON(c.Stdout, rows)
	}
	_, err := io.WriteString(c.Stdout, strings.Join(table.Format(rows), "\n")+"\n")
	return err
}
