package sim

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A wireFormat says how a game's objects are sent to clients. Its slices are indexed by kind.
type wireFormat struct {
	schema protocol.Schema
	fog    []visibility.Kind
	// sources lists the components' shown fields, which follow the engine's own: first the shared
	// ones, then the private ones.
	sources [][]fieldSource
}

type fieldSource struct {
	component int
	shownField
}

// The fields that the engine puts before those of a kind's components.
var (
	rememberedField = protocol.Field{Name: "fog.remembered"}
	sinceField      = protocol.Field{Name: "fog.since", Unit: "tick", Recent: true}
	partyFields     = protocol.Fields{{Name: "object.team"}, {Name: "object.seat"}}
)

// newWireFormat collects the keys, commands, events and shown fields of a game.
func newWireFormat(kinds []ruleset.Kind, components []Component) (w wireFormat, err error) {
	for _, c := range components {
		d := c.definition
		for _, key := range d.Keys {
			if !slices.Contains(w.schema.Keys, key) {
				w.schema.Keys = append(w.schema.Keys, key)
			}
		}
		err = errors.Join(err, declareSignals(&w.schema.Commands, d.Commands),
			declareSignals(&w.schema.Events, d.Events))
	}
	if len(w.schema.Keys) > protocol.MaxKeys {
		err = errors.Join(err, fmt.Errorf("its components declare over %d keys", protocol.MaxKeys))
	}
	for _, kind := range kinds {
		w.addKind(kind, components)
	}
	return w, err
}

// declareSignals adds commands or events to a list. One that is already there must be identical.
func declareSignals(into *[]protocol.Signal, signals []protocol.Signal) error {
	for _, signal := range signals {
		i := slices.IndexFunc(*into, func(s protocol.Signal) bool { return s.Name == signal.Name })
		switch {
		case len(signal.Fields) > protocol.MaxArgs:
			return fmt.Errorf("%s has over %d fields", signal.Name, protocol.MaxArgs)
		case i < 0:
			*into = append(*into, signal)
		case !reflect.DeepEqual((*into)[i], signal):
			return fmt.Errorf("two components declare %s differently", signal.Name)
		}
	}
	return nil
}

func exposureOf(kind ruleset.Kind, components []Component) visibility.Exposure {
	for i, c := range components {
		if kind.Specs[i] != nil && c.definition.Flown {
			return visibility.Flown
		}
	}
	switch kind.Visible {
	case ruleset.Remembered:
		return visibility.Remembered
	case ruleset.Always:
		return visibility.Public
	default:
		return visibility.InSight
	}
}

func (w *wireFormat) addKind(kind ruleset.Kind, components []Component) {
	described := protocol.Kind{Name: kind.Name, Traits: kind.Traits}
	fog := visibility.Kind{Exposure: exposureOf(kind, components)}
	switch fog.Exposure {
	case visibility.Flown:
		described.Fields = protocol.Fields{sinceField}
	case visibility.Remembered:
		described.Fields = append(protocol.Fields{rememberedField}, partyFields...)
	default:
		described.Fields = slices.Clone(partyFields)
	}

	var shared, private []fieldSource
	for i, c := range components {
		if kind.Specs[i] == nil {
			continue
		}
		for _, s := range c.layout.shownFields {
			if spec, ok := kind.Specs[i].(interface{ Omits(string) bool }); ok && spec.Omits(c.layout.names[s.column]) {
				continue
			}
			field := s.as.Field
			field.Name = c.definition.Name + "." + c.layout.names[s.column]
			if s.to == Owner {
				described.Private = append(described.Private, field)
				private = append(private, fieldSource{i, s})
				continue
			}
			if s.to == Teammates {
				fog.TeamOnly = append(fog.TeamOnly, len(described.Fields))
			}
			described.Fields = append(described.Fields, field)
			shared = append(shared, fieldSource{i, s})
		}
	}
	fog.Shared = len(described.Fields)
	fog.Private = len(described.Private)
	w.schema.Kinds = append(w.schema.Kinds, described)
	w.fog = append(w.fog, fog)
	w.sources = append(w.sources, append(shared, private...))
}

const (
	// A battle with more seats is sent in regions, so that each player gets only their
	// surroundings.
	maxSeatsWithoutRegions = 64
	// A region is about a third of a screen wide.
	regionSidePx = 512
)

// Scene returns the fixed description of the battle that every player receives on joining. The
// caller must not modify it.
func (w *World) Scene() *protocol.Scene {
	size := w.terrain.Bounds().Max
	scene := &protocol.Scene{
		Game:          w.rules.parsed.Game,
		Mode:          w.setup.Mode,
		TickMillis:    w.rules.parsed.TickMillis,
		Teams:         w.setup.Teams,
		UnseatedTeams: w.unseated,
		Seats:         w.setup.Seats,
		Parameters:    w.setup.Parameters,
		Absence:       w.Absence(),
		World:         w.describeWorld(),
		Schema:        w.rules.wire.schema,
		Map: protocol.Map{
			Width:    int(size.X.Pixels()),
			Height:   int(size.Y.Pixels()),
			Cell:     int(space.Cell.Pixels()),
			Heights:  w.terrain.Heights(),
			Textures: w.battleMap.Textures,
			Ground:   w.battleMap.Ground,
			MarkSize: int(visibility.MarkSize.Pixels()),
		},
	}
	if w.expectedPlayers() > maxSeatsWithoutRegions {
		scene.Map.Region = regionSidePx
	}
	for _, p := range w.scenery {
		degrees := wholeDegrees(p.Heading)
		scene.Map.Scenery = append(scene.Map.Scenery,
			protocol.Scenery{Kind: int(p.Kind), X: int(p.At.X.Pixels()), Y: int(p.At.Y.Pixels()), Heading: degrees})
	}
	for _, p := range w.battleMap.Places {
		scene.Map.Places = append(scene.Map.Places, protocol.Place{
			Use:    p.Use.String(),
			Team:   int(p.Team),
			X:      int(p.At.X.Pixels()),
			Y:      int(p.At.Y.Pixels()),
			Radius: int(p.Radius.Pixels()),
		})
	}
	return scene
}
