import click
import yaml

from service.api.app import openapi_document


@click.command()
def command() -> None:
    """Print the OpenAPI document as YAML."""
    click.echo(yaml.safe_dump(openapi_document(), sort_keys=False, allow_unicode=True, width=110), nl=False)
