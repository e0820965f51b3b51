package cli

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/cli/top"
	"github.com/fogline/fogline/internal/operator"
)

type adminInspectCmd struct {
	prints[*wire.Inspection]
	Actor   string `arg:"" help:"An id from 'fogline admin actors'."`
	Objects bool   `help:"List every object that a battle holds or a team sees, as --json always does."`
}

func (*adminInspectCmd) Help() string {
	return "The keys under state are meant for people, and may change between releases."
}

func (cmd *adminInspectCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	inspection, err := service.Inspect(ctx, cmd.Actor)
	if err != nil {
		return err
	}
	if err := cmd.print(out, inspection); err != nil {
		return err
	}
	if inspection.Error != "" {
		return errors.New(inspection.Error)
	}
	return nil
}

func (cmd *adminInspectCmd) print(out *output, inspection *wire.Inspection) error {
	if out.json {
		return cmd.printJSON(out, inspection)
	}
	text, err := display.InspectionYAML(inspection, cmd.Objects)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out.stdout, text)
	return err
}

type adminWatchCmd struct {
	battleArg
	Team  uint16 `help:"The team, counted from 0. Default: 0."`
	Ticks uint   `placeholder:"N" help:"Stop after N ticks. Default: when the battle ends."`
}

func (*adminWatchCmd) Help() string {
	return "Lines start with + for an object that appears, ~ for one that changes, - for one that disappears, " +
		"and ! for an event. With --json each line is a whole view, with the keys epoch, tick, keyframe, bytes, " +
		"marks, objects and events. Objects and events have kind and fields, and objects also have id. " +
		"A line may have paused or ended instead of the view."
}

func (cmd *adminWatchCmd) Run(ctx context.Context, admin *adminCmd, service *operator.Service, out *output) error {
	request := operator.WatchRequest{Battle: cmd.Battle, Team: int(cmd.Team), FindTimeout: admin.Timeout}
	stream, err := service.Watch(ctx, request)
	if err != nil {
		return err
	}
	var diff display.StreamDiff
	var ticks uint
	for update, err := range stream {
		if err == nil {
			err = printUpdate(out, &diff, update)
		}
		if err != nil {
			return ignoreIfInterrupted(ctx, err)
		}
		if update.View != nil {
			ticks++
		}
		if cmd.Ticks > 0 && ticks == cmd.Ticks {
			break
		}
	}
	return nil
}

func printUpdate(out *output, diff *display.StreamDiff, update spectator.Update) error {
	if out.json {
		return display.JSONLine(out.stdout, display.FullView(update))
	}
	_, err := io.WriteString(out.stdout, diff.Format(update))
	return err
}

// ignoreIfInterrupted is for a command that is normally stopped with Ctrl-C, which is then no failure.
func ignoreIfInterrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

type adminTopCmd struct {
	Every time.Duration `default:"1s" help:"Time between refreshes, at least 100ms."`
}

func (*adminTopCmd) Help() string {
	return "Tab and the left and right arrows change the list. The up and down arrows, k, j, PgUp and PgDn " +
		"move in it. Enter inspects the selected row, Esc goes back, and q quits."
}

func (cmd *adminTopCmd) precheck(out *output) error {
	switch {
	case cmd.Every < 100*time.Millisecond:
		return errors.New("--every must be at least 100ms")
	case out.json || !isTerminal(out.stdout):
		return errors.New("top is for a terminal; scripts can use nodes, battles and players")
	}
	return nil
}

func (cmd *adminTopCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	return top.Run(ctx, out.stdout, cmd.Every, topSource{service})
}

// topSource adds the hint about --nats to the errors that top shows on its screen.
type topSource struct{ *operator.Service }

func (s topSource) Survey(ctx context.Context, options operator.SurveyOptions) (operator.Cluster, error) {
	cluster, err := s.Service.Survey(ctx, options)
	return cluster, addNATSHint(err)
}
