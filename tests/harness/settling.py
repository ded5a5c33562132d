from tests.harness.simulator import Env as Env
