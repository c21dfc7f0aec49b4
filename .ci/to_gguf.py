"""Packs a SmolLM2 checkpoint as GGUF, for llama-server: to_gguf.py FOLDER OUT.gguf"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
import safetensors

BF16 = gguf.GGMLQuantizationType.BF16


def add_vocabulary(out: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType.CONTROL
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list([by_id[number] for number in range(len(by_id))])
    out.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(out, quiet=True)


def add_weights(out: gguf.GGUFWriter, folder: Path, layers: int, head_size: int) -> None:
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, layers)
    # Within a head, llama.cpp rotates neighbouring rows, and transformers rows half a head apart.
    paired = [row // 2 + row % 2 * head_size // 2 for row in range(head_size)]
    for source, stored in safetensors.deserialize((folder / "model.safetensors").read_bytes()):
        name = names.get_name(source, try_suffixes=[".weight"])
        if name is None or stored["dtype"] != "BF16":
            sys.exit(f"{source} is not a bfloat16 weight of a Llama model")
        rows = np.frombuffer(stored["data"], np.uint8).reshape(*stored["shape"][:-1], -1)
        if name.endswith(("attn_q.weight", "attn_k.weight")):
            rows = rows[[head + row for head in range(0, len(rows), head_size) for row in paired]]
        if rows.ndim == 1:
            out.add_tensor(name, gguf.dequantize(rows, BF16))
        else:
            out.add_tensor(name, rows, raw_dtype=BF16)


def main(folder: Path, path: Path) -> None:
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    out = gguf.GGUFWriter(path, "llama")
    for add, key in [
        (out.add_block_count, "num_hidden_layers"),
        (out.add_context_length, "max_position_embeddings"),
        (out.add_embedding_length, "hidden_size"),
        (out.add_feed_forward_length, "intermediate_size"),
        (out.add_head_count, "num_attention_heads"),
        (out.add_head_count_kv, "num_key_value_heads"),
        (out.add_layer_norm_rms_eps, "rms_norm_eps"),
        (out.add_rope_freq_base, "rope_theta"),
    ]:
        add(config[key])
    add_vocabulary(out, folder)
    add_weights(out, folder, config["num_hidden_layers"], config["hidden_size"] // config["num_attention_heads"])
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
