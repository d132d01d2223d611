"""The only code that changes files."""

from mazeart.product.outputs.writing import check_writable, refuse_inputs, write_files

__all__ = ["check_writable", "refuse_inputs", "write_files"]
