package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/user"
	"time"

	"github.com/alecthomas/kong"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/operator"
)

// adminCmd lists the admin commands. Their Run methods may also ask for an *operator.Service and an
// *output. Their context ends after --timeout, unless the command is tagged `untimed`.
type adminCmd struct {
	Cluster  clusterFlags  `embed:""`
	JSON     bool          `name:"json" help:"Print JSON instead of text."`
	Timeout  time.Duration `default:"1m" help:"How long to wait for an order. One that the cluster has accepted carries on after that."`
	Operator string        `placeholder:"NAME" help:"Who gives the order, for the audit log. Default: user@machine."`

	Nodes   adminNodesCmd   `cmd:"" group:"Look" help:"List the nodes."`
	Battles adminBattlesCmd `cmd:"" group:"Look" help:"List the battles that have not ended."`
	Players adminPlayersCmd `cmd:"" group:"Look" help:"List the connected players."`
	Actors  adminActorsCmd  `cmd:"" group:"Look" help:"List the actors, with their mailboxes."`
	Inspect adminInspectCmd `cmd:"" group:"Look" help:"Show one actor's state."`
	Watch   adminWatchCmd   `cmd:"" group:"Look" untimed:"" help:"Print what one team is sent, tick by tick."`
	Top     adminTopCmd     `cmd:"" group:"Look" untimed:"" help:"Show the cluster live."`
	Storage adminStorageCmd `cmd:"" group:"Look" help:"Show each stream's size and the health of its replicas."`

	Migrate   adminMigrateCmd   `cmd:"" group:"Move work" help:"Move a running battle to another node."`
	Drain     adminDrainCmd     `cmd:"" group:"Move work" help:"Empty a node of battles, players and the lobby."`
	Undrain   adminUndrainCmd   `cmd:"" group:"Move work" help:"Let a drained node take work again."`
	Rebalance adminRebalanceCmd `cmd:"" group:"Move work" help:"Move battles from busy nodes to idle ones."`

	Battle   adminBattleCmd   `cmd:"" group:"Battles and players" help:"Start, stop and check battles."`
	Zone     adminZoneCmd     `cmd:"" group:"Battles and players" help:"List the zones of persistent worlds, and move players between them."`
	Spawn    adminSpawnCmd    `cmd:"" group:"Battles and players" help:"Add something to a running battle."`
	Kick     adminKickCmd     `cmd:"" group:"Battles and players" help:"Disconnect a player, and free their seat."`
	Announce adminAnnounceCmd `cmd:"" group:"Battles and players" help:"Show text to one player or to all."`

	Rules adminRulesCmd `cmd:"" group:"Rules" help:"Change a game's rules for the whole cluster."`

	Account     adminAccountCmd     `cmd:"" group:"Accounts" help:"Create, show, credit, mute, ban, export and delete accounts."`
	Report      adminReportCmd      `cmd:"" group:"Accounts" help:"List, show and close players' reports."`
	Clan        adminClanCmd        `cmd:"" group:"Accounts" help:"Find, show, rename and disband clans."`
	Leaderboard adminLeaderboardCmd `cmd:"" group:"Accounts" help:"Show leaderboards, and submit or remove scores."`
	Document    adminDocumentCmd    `cmd:"" group:"Accounts" help:"List, show, save and remove JSON documents."`
	Inbox       adminInboxCmd       `cmd:"" group:"Accounts" help:"List a player's notices, and send them one."`
	Key         adminKeyCmd         `cmd:"" group:"Accounts" help:"Manage the keys of the HTTP API."`
	Audit       adminAuditCmd       `cmd:"" group:"Accounts" help:"List the changes that operators and API keys made."`
}

// Validate is called by kong, like every method of this name. An error from it exits with exitUsage.
func (a *adminCmd) Validate() error {
	if a.Timeout <= 0 {
		return errors.New("--timeout must be above zero")
	}
	return nil
}

// A prechecker is an admin command that can reject its arguments before connecting to the cluster.
// Unlike an error from Validate, its error exits with exitFailure.
type prechecker interface {
	precheck(*output) error
}

// connectAndRun connects to the cluster and runs the chosen admin command.
func (a *adminCmd) connectAndRun(ctx context.Context, env *environment, parsed *kong.Context) error {
	out := env.newOutput(a.JSON)
	command := parsed.Selected()
	if checker, ok := command.Target.Addr().Interface().(prechecker); ok {
		if err := checker.precheck(out); err != nil {
			return err
		}
	}
	conn, err := a.Cluster.dial()
	if err != nil {
		return err
	}
	bus := actors.NewBus(conn, zerolog.Nop())
	defer bus.Close()
	config := operator.Config{Bus: bus, Conn: conn, Games: env.games, Version: Version(), Warn: out.warn}
	service := operator.New(config, operator.Admin(a.operatorName()))

	if command.Tag.Has("untimed") {
		return addNATSHint(parsed.Run(service, out))
	}
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	defer cancel()
	parsed.BindTo(ctx, (*context.Context)(nil))
	err = addNATSHint(parsed.Run(service, out))
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("gave up after %s, though an order may yet take effect; look again, or raise --timeout (%w)",
			a.Timeout, err)
	}
	return err
}

const natsHint = "check that --nats is the NATS of a running cluster"

// addNATSHint names the flag to check if an error says that no node answered.
func addNATSHint(err error) error {
	if errors.Is(err, operator.ErrNoNodeAnswered) {
		return fmt.Errorf("%w; %s", err, natsHint)
	}
	return err
}

func (a *adminCmd) operatorName() string {
	if a.Operator != "" {
		return a.Operator
	}
	return userAtMachine()
}

func userAtMachine() string {
	name := fmt.Sprint(os.Getuid())
	if current, err := user.Current(); err == nil {
		name = current.Username
	}
	machine, _ := os.Hostname() // If this fails, the user's name alone will do.
	return name + "@" + machine
}
