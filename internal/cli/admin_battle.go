package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/operator"
)

type adminBattleCmd struct {
	Create battleCreateCmd `cmd:"" help:"Start a battle that quick play does not fill, and print its id."`
	End    battleEndCmd    `cmd:"" help:"End a battle with no winner, even one in quarantine."`
	Pause  battlePauseCmd  `cmd:"" help:"Pause a battle, and tell its players."`
	Resume battleResumeCmd `cmd:"" help:"Let a paused or quarantined battle go on."`
	Link   battleLinkCmd   `cmd:"" help:"Print a short-lived link that shows a battle in the browser."`
	Unlink battleUnlinkCmd `cmd:"" help:"Revoke the links to all battles, and disconnect their viewers."`
	Log    battleLogCmd    `cmd:"" help:"List a battle's stored records, with the cause and stack of a quarantine."`
	Verify battleVerifyCmd `cmd:"" help:"Re-run a battle's logged commands, and compare the outcome with its log."`
}

type battleArg struct {
	Battle string `arg:"" help:"The battle's id."`
}

type battleCreateCmd struct {
	prints[operator.CreatedBattle]
	ID     string            `placeholder:"UUID" help:"The battle's id, a UUIDv7 from the last hour. Repeating a create under the same id changes nothing. Default: a new one."`
	Game   string            `help:"Game to play. Default: the cluster's first."`
	Mode   string            `help:"Mode to play. Default: the game's first."`
	Seats  int               `help:"Number of seats. Bots play those without a player. Default: the mode's."`
	Seed   *uint64           `help:"Seed for the map and all randomness. Default: a random one."`
	Set    map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"Set one of the mode's parameters. Repeat it for more."`
	Player []string          `placeholder:"ID" help:"Players to seat, in order. They leave any other battle. One who is not connected needs the whole id."`
	Team   map[string]int    `placeholder:"ID=TEAM" mapsep:"none" help:"Put one of the players in a team, counted from 0. Repeat it for more."`
	Data   map[string]string `name:"private" placeholder:"ID=JSON" mapsep:"none" help:"Give one of the players private data, which only the game's components see. Repeat it for more."`
}

func (cmd *battleCreateCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	data := map[string]json.RawMessage{}
	for player, text := range cmd.Data {
		data[player] = json.RawMessage(text)
	}
	battle, err := service.CreateBattle(ctx, operator.BattleOptions{
		ID: cmd.ID, Game: cmd.Game, Mode: cmd.Mode, Seats: cmd.Seats,
		Seed: cmd.Seed, Parameters: cmd.Set, Players: cmd.Player, Teams: cmd.Team, Data: data,
	})
	if unconfirmed, ok := errors.AsType[operator.UnconfirmedBattleError](err); ok {
		return fmt.Errorf("%w; it is safe to try again with --id %s", err, unconfirmed.ID)
	}
	if err != nil {
		return err
	}
	return cmd.report(out, battle, "%s", battle.ID)
}

type battleEndCmd struct {
	prints[operator.BattleState]
	battleArg
}

func (*battleEndCmd) Help() string { return "It is no error if the battle has already ended." }

func (cmd *battleEndCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	battle, err := service.EndBattle(ctx, cmd.Battle)
	if err != nil {
		return err
	}
	return cmd.report(out, battle, "%s is %s", battle.ID, battle.State)
}

type battlePauseCmd struct {
	prints[operator.BattleState]
	battleArg
}

func (*battlePauseCmd) Help() string {
	return "The pause is stored, so it survives a migration or a crash."
}

func (cmd *battlePauseCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	battle, err := service.PauseBattle(ctx, cmd.Battle)
	if err != nil {
		return err
	}
	return cmd.report(out, battle, "%s is %s", battle.ID, battle.State)
}

type battleResumeCmd struct {
	prints[operator.BattleState]
	battleArg
	Back uint16 `placeholder:"N" help:"Restart a quarantined battle from N checkpoints before its last."`
}

func (cmd *battleResumeCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	battle, err := service.ResumeBattle(ctx, cmd.Battle, int(cmd.Back))
	if healthy, ok := errors.AsType[operator.NotQuarantinedError](err); ok {
		return fmt.Errorf("--back is for a quarantined battle, and %s is %s", healthy.ID, healthy.State)
	}
	if err != nil {
		return err
	}
	return cmd.report(out, battle, "%s is %s", battle.ID, battle.State)
}

type battleLinkCmd struct {
	prints[operator.Link]
	battleArg
	For time.Duration `default:"10m" help:"How long the link can be opened, from 1s to 24h."`
}

func (*battleLinkCmd) Help() string {
	return "The battle may be live or finished. Whoever has the link watches as an operator."
}

func (cmd *battleLinkCmd) Validate() error {
	if cmd.For < operator.MinLinkLife || cmd.For > operator.MaxLinkLife {
		return errors.New("--for must be from 1s to 24h")
	}
	return nil
}

func (cmd *battleLinkCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	link, err := service.CreateLink(ctx, cmd.Battle, cmd.For)
	if err != nil {
		return err
	}
	return cmd.report(out, link, "%s", link.URL)
}

type battleUnlinkCmd struct {
	prints[operator.RevokedLinks]
}

func (cmd *battleUnlinkCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	result, err := service.RevokeLinks(ctx)
	if err != nil {
		return err
	}
	return cmd.report(out, result, "revoked every link so far")
}
